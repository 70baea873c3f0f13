#pragma once

#include <map>
#include <span>

#include "base/json.hpp"
#include "match/scene/scene_parts.hpp"

namespace gg {

/// All that one seat, or a spectator, may see and hear of a match. It is the only filter between a
/// secret match and a page, and it works by what is allowed: a part of the state that it does not
/// name is not sent. What it gives depends on what that viewer has been shown, and on nothing else.
class Sight {
 public:
  struct Seen {
    /// Good until the state changes.
    const Piece* piece = nullptr;
    Id source = 0;
    /// What the viewer knows it by. Aliases keep the order of drawing, and tell nothing of the ids
    /// between them. A piece that comes back into view has a new one.
    uint64_t alias = 0;
    /// When it came into view.
    Frame since = 0;
    /// If not, it only clips or sorts what is drawn, and no more than its outline is told.
    bool drawn = false;
    bool hovered = false;
    bool cut = false;
    Stance stance;
    /// Digests: of the piece's own look, and of what `look_of` leaves of it.
    uint64_t source_look = 0;
    uint64_t look = 0;
  };

  /// `seat` is from 1. A spectator, 0, sees what every seat does.
  explicit Sight(uint32_t seat);

  /// Of all that decides what is seen of the pieces. It is the same for every viewer.
  [[nodiscard]] static uint64_t digest_of_pieces(const State& state);
  void look_at(const State& state, uint64_t pieces_digest);

  [[nodiscard]] const SceneHead& head() const { return head_; }
  /// `Surroundings`, and a digest of them.
  [[nodiscard]] const Json& surroundings() const { return surroundings_; }
  [[nodiscard]] uint64_t surroundings_digest() const { return surroundings_digest_; }
  /// In order of alias.
  [[nodiscard]] std::span<const Seen> pieces() const { return seen_; }
  /// Whether they are just as they were at the look before.
  [[nodiscard]] bool pieces_are_still() const { return pieces_are_still_; }
  /// `Efecto[]`, of the last frame.
  [[nodiscard]] Json effects(const State& state) const;
  /// As `look_json`, and the groups of fields that it has.
  [[nodiscard]] static Json look_of(const Seen& seen, const Rules& rules);
  [[nodiscard]] static uint8_t groups_of(const Seen& seen);

 private:
  /// Numbers things in the order in which the viewer meets them.
  class Aliases {
   public:
    [[nodiscard]] Id of(Id id);
    /// Forgets those that were not asked for since the last call.
    void turn_over() { known_ = std::exchange(asked_, {}); }

   private:
    std::map<Id, Id> known_;
    std::map<Id, Id> asked_;
    Id last_ = 0;
  };

  [[nodiscard]] bool is_for_viewer(const Piece* piece) const;
  [[nodiscard]] bool is_drawn(const Piece& piece, const Placement& placed,
                              const World& world) const;
  [[nodiscard]] bool notices(const Effect& effect) const;
  [[nodiscard]] bool may_move(const State& state) const;
  void pick_pieces(const State& state);
  void recognise_pieces(const State& state, Id hovered);
  void name_pieces(Frame frame);
  void tie_pieces();
  void look_around(const State& state);
  [[nodiscard]] Json surroundings_of(const State& state, std::span<const Joint* const> joints);

  uint32_t seat_;
  /// The bits of `Placement::seats` that a piece must have.
  uint32_t wanted_;
  std::vector<Seen> seen_;
  std::vector<Seen> before_;
  /// While this stays the same, so do the pieces.
  std::optional<uint64_t> pieces_key_;
  bool pieces_are_still_ = false;
  SceneHead head_;
  Json surroundings_;
  uint64_t surroundings_digest_ = 0;
  /// While this stays the same, so do the surroundings.
  std::optional<uint64_t> surroundings_key_;
  Aliases joints_;
  Aliases loops_;
};

}  // namespace gg
