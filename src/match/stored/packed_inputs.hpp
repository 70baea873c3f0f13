#pragma once

#include <span>

#include "match/history.hpp"
#include "match/stored/channel.hpp"
#include "world/limits.hpp"

// A match's inputs as one text, of a few bytes for each frame in which something changes. It is how
// they are held in memory, and how a long recording stores them: docs/reference/recordings.md has
// the format.
namespace gg {

/// A copy is cheap.
class InputPacker {
 public:
  /// Frames go in order, always with the same channels. One in which nothing changed may be left
  /// out.
  void note(Frame frame, const Input& input, std::span<const Channel> channels);
  [[nodiscard]] std::string text() const { return text_.items<std::string>(); }

 private:
  void put(uint64_t number);

  History<char> text_;
  Input input_;
  Frame frame_ = 0;
};

/// Only goes forward. A copy keeps its place.
class InputUnpacker {
 public:
  /// Both must outlive it.
  InputUnpacker(std::string_view text, std::span<const Channel> channels)
      : rest_(text), channels_(channels) {}

  /// Of a text that is known to be sound.
  const Input& advance_to(Frame frame);

  [[nodiscard]] bool done() const { return rest_.empty(); }
  /// Goes to the next frame that has changes. False if the text is damaged there.
  bool advance();
  [[nodiscard]] uint64_t frame() const { return frame_; }
  [[nodiscard]] const Input& input() const { return input_; }

 private:
  [[nodiscard]] bool change(const Channel& channel);

  std::string_view rest_;
  std::span<const Channel> channels_;
  Input input_;
  uint64_t frame_ = 0;
};

}  // namespace gg
