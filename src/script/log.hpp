#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "world/limits.hpp"

namespace gg {

/// What scripts wrote to `console`. It is outside the arena and no part of the match.
class Log {
 public:
  struct Line {
    Frame frame;
    const char* level;
    const char* origin;
    std::string text;
  };

  /// Per match. Each line counts for its bytes and a fixed overhead.
  static constexpr size_t max_bytes = size_t{256} * 1024;

  void write(Frame frame, const char* level, const char* origin, std::string_view text) {
    if (bytes_ > max_bytes) return;
    bytes_ += text.size() + 16;
    if (bytes_ > max_bytes) {
      level = "warn";
      text = "el registro paso de 256 KiB; el resto se omite";
    }
    lines_.push_back({.frame = frame, .level = level, .origin = origin, .text = std::string(text)});
  }

  [[nodiscard]] std::vector<Line> take() { return std::exchange(lines_, {}); }

 private:
  std::vector<Line> lines_;
  size_t bytes_ = 0;
};

}  // namespace gg
