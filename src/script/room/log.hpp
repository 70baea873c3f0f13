#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <utility>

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
    if (spent > max_bytes) return;
    spent += cost(text);
    if (spent > max_bytes) {
      level = "warn";
      text = "el registro paso de 256 KiB; el resto se omite";
    }
    lines_.push_back({.frame = frame, .level = level, .origin = origin, .text = std::string(text)});
    for (waiting_ += cost(text); waiting_ > max_waiting; lines_.pop_front()) {
      waiting_ -= cost(lines_.front().text);
    }
  }

  [[nodiscard]] std::deque<Line> take() {
    waiting_ = 0;
    return std::exchange(lines_, {});
  }

  /// Of `max_bytes`. It goes back with the match.
  size_t spent = 0;

 private:
  /// A search replays frames without end and takes no lines, so the oldest make way.
  static constexpr size_t max_waiting = 4 * max_bytes;

  [[nodiscard]] static size_t cost(std::string_view text) { return text.size() + 16; }

  std::deque<Line> lines_;
  size_t waiting_ = 0;
};

}  // namespace gg
