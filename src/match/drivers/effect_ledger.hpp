#pragma once

#include <vector>

#include "base/json.hpp"
#include "world/limits.hpp"

namespace gg {

/// Lets each sound, shake or burst of particles out once, however often its frame is played. An
/// effect has no identity, so one that comes again a little earlier, later or aside is the same.
/// So is one that takes another's place in its frame, as when its file is drawn by chance.
class EffectLedger {
 public:
  /// How many frames a correction may move an effect by.
  static constexpr Frame reach = 20;
  /// How late one may still be shown: longer than a peer ever guesses.
  static constexpr Frame lateness = 60;

  /// `effect` is an `Efecto` (runtime/host/contract/scene.ts).
  void note(Frame frame, Json effect);
  /// The frames after this one are about to be played again.
  void undo_after(Frame frame);
  /// Those noted since the last call that were not let out before. `oldest` is the earliest frame
  /// that can still be returned to.
  [[nodiscard]] Json take(Frame now, Frame oldest);

 private:
  struct Entry {
    Frame frame = 0;
    /// Hashes: of all of it, of all but its numbers, and of its kind and its seat.
    uint64_t whole = 0;
    uint64_t likeness = 0;
    uint64_t kind = 0;
    Json effect;
  };

  /// Strikes an undone one of the same frame that has the same `hash`.
  bool strike_same(const Entry& entry, uint64_t Entry::* hash);
  bool strike_alike(const Entry& entry);

  std::vector<Entry> noted_;
  /// Both were let out. The undone belong to frames that were taken back, and have not come again.
  std::vector<Entry> standing_;
  std::vector<Entry> undone_;
};

}  // namespace gg
