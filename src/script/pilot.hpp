#pragma once

#include <optional>

#include "script/room/room.hpp"

namespace gg {

/// What `bot.espera` declared, for the match's difficulty.
struct Expectation {
  /// One bit per `Outcome`.
  uint32_t outcomes = 1U << static_cast<uint32_t>(Outcome::victory);
  std::optional<double> least_score;
  double passing_share = 1;
};

/// Something that a bot's `await` waits for.
struct Task {
  enum class Kind : uint8_t { delay, press, click, condition, travel, typing };

  Kind kind = Kind::delay;
  size_t player = 0;
  /// When a delay ends, a press or click lets go, or a condition or travel gives up.
  Frame until = 0;
  Value resolve;
  /// The condition, or where to travel.
  Value subject;
  size_t action = 0;
  Id piece = 0;
  std::array<std::optional<size_t>, 2> axes;
  double tolerance = 0;
  /// What is typed, one letter a frame, ending before `until`.
  Vector<uint32_t> letters;
};

/// A bot: its room, what its hands hold, and what it waits for. It lives in the bot's arena.
class Pilot {
 public:
  Pilot(const Room& game, Log& log);

  /// Runs the bot before a frame. What it then holds is `hands`.
  void think();
  /// Starts a task and returns its promise.
  [[nodiscard]] Value begin(Task task);

  Room room;
  Input hands;
  std::optional<Expectation> expectation;

 private:
  /// Acts for a task. Returns what its promise yields once it is over.
  [[nodiscard]] std::optional<Value> advance(const Task& task);
  [[nodiscard]] std::optional<Value> travel(const Task& task);

  Vector<Task> tasks_;
  bool started_ = false;
};

}  // namespace gg
