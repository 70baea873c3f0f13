#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "script/values/json.hpp"

namespace gg::playability {

struct Move {
  /// The action as JSON. Two moves with the same `identity` do the same thing.
  std::string action;
  /// Its kind, such as a card's id.
  std::string label;

  [[nodiscard]] uint64_t identity() const { return json_identity(action); }
};

/// The label of the move that ends a turn.
inline constexpr const char* end_label = "e";

/// A turn-based match, as the searches see it. Between calls it waits for a move, or is over.
class Playable {
 public:
  /// A moment to come back to. It is good only for the match that made it.
  using Mark = std::shared_ptr<const void>;

  Playable() = default;
  Playable(const Playable&) = delete;
  Playable& operator=(const Playable&) = delete;
  Playable(Playable&&) = delete;
  Playable& operator=(Playable&&) = delete;
  virtual ~Playable() = default;

  /// Empty if, and only if, the match is over.
  [[nodiscard]] virtual std::vector<Move> moves() const = 0;
  /// What whoever is to move sees, as JSON.
  [[nodiscard]] virtual std::string view() const = 0;
  [[nodiscard]] virtual bool won() const = 0;
  [[nodiscard]] virtual double score() const = 0;
  /// Who is to move, from 1. 0 in a game of one seat.
  [[nodiscard]] virtual uint32_t seat() const { return 0; }
  /// One bit for each seat that the ending named. None for a draw, in which all may be named.
  [[nodiscard]] virtual uint32_t winners() const { return 0; }
  /// If not, a turn goes on until a move labelled `end_label`.
  [[nodiscard]] virtual bool one_move_per_turn() const = 0;

  virtual void play(size_t move) = 0;
  /// Replaces all that is hidden, future luck included, by a deal that depends only on `seed` and
  /// on what a player knows.
  virtual void redeal(uint64_t seed) = 0;
  [[nodiscard]] virtual Mark mark() = 0;
  virtual void return_to(const Mark& mark) = 0;
};

}  // namespace gg::playability
