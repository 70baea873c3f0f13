#pragma once

#include <array>

#include "world/meter.hpp"
#include "world/pieces/piece.hpp"

namespace gg {

/// Sorts bodies into a few kinds that choose alike what they collide with, so that the search for
/// pairs can pass over a whole crowd that the filter would refuse. It only saves time: a body for
/// which there is no room is of the kind `unknown`, which every search looks at.
class Kinds {
 public:
  static constexpr uint8_t unknown = 31;

  /// Learns the labels that a piece's filters name. If any is new, every body must be sorted again.
  [[nodiscard]] bool learn(const Traits& traits, Meter& meter);
  /// Takes a piece with a body out of its kind, and puts it in the one that fits it now.
  void sort(Piece& piece, Meter& meter);
  void forget(Piece& piece);
  /// One bit for each kind with which this one may collide.
  [[nodiscard]] uint32_t partners(uint8_t kind) const { return ~refused_[kind]; }

 private:
  /// Sets of labels have one bit for each of `labels_`.
  struct Kind {
    uint64_t labels = 0;
    /// None: it takes any body.
    uint64_t takes = 0;
    uint64_t ignores = 0;
    BodyKind body = BodyKind::none;
    bool sensor = false;

    [[nodiscard]] bool refuses(const Kind& other) const;
    friend bool operator==(const Kind&, const Kind&) = default;
  };

  [[nodiscard]] Kind kind_of(const Piece& piece, Meter& meter) const;
  /// 0 for one that found no room.
  [[nodiscard]] uint64_t bit_of(const String& label, Meter& meter) const;
  [[nodiscard]] uint8_t place_for(const Kind& kind);

  Strings labels_;
  std::array<Kind, unknown> kinds_{};
  std::array<uint32_t, unknown> bodies_{};
  std::array<uint32_t, unknown + 1> refused_{};
};

}  // namespace gg
