#include "levels/solving/arcs.hpp"

#include <algorithm>

namespace gg::levels {
namespace {

constexpr int margin_frames = 2;
/// From touching down until the physics reports the hero as standing.
constexpr int settle_frames = 3;

int floor_div(int a, int b) { return (a / b) - (a % b < 0 ? 1 : 0); }

/// Heights are in units of 1 / (10 * air_frames^2) cells, which makes every one a whole number.
class Tracer {
 public:
  explicit Tracer(const Profile& profile)
      : tick_(profile.tick_frames),
        air_(profile.air_frames()),
        tenth_(air_ * air_),
        pull_(20 * ((2 * profile.jump) + 1)) {}

  /// The first frame of a jump in which the feet clear `cells`.
  [[nodiscard]] int frame_above(int cells) const {
    int frame = 0;
    while (jump_height(frame) < ((10 * cells) + 1) * tenth_) ++frame;
    return frame;
  }

  [[nodiscard]] Arc jump(int cells, int delay) const {
    Arc arc{{1, delay, cells * tick_}, {}};
    int feet = 0;
    for (int frame = 1; feet > -longest_fall; ++frame) {
      // Tenths of a cell, times the frames of a tick.
      const int x = 10 * std::clamp(frame - delay, 0, arc.keys.frames);
      const int left = (x + tick_) / (10 * tick_);
      const int right = (x + (9 * tick_) - 1) / (10 * tick_);
      const int before = feet;
      feet = row(jump_height(frame) - tenth_);
      if (2 * frame <= air_) feet = std::max(feet, 0);
      const int head = row(jump_height(frame) + (9 * tenth_));
      for (int rise = std::max(head, before); rise >= std::min(feet, before); --rise) {
        const bool lands = rise < before && left == cells && right == cells;
        for (int ahead = left; ahead <= right; ++ahead) enter(arc, ahead, rise, frame, lands);
      }
    }
    return arc;
  }

  /// Straight down in the column `ahead`, from `tenths` of a cell above its floor.
  [[nodiscard]] Arc fall(int ahead, int tenths) const {
    Arc arc{{ahead, 0, ahead * tick_}, {}};
    const int start = arc.keys.frames;
    for (int frame = 1; frame <= start; ++frame) {
      enter(arc, 0, 0, frame, false);
      enter(arc, ahead, 0, frame, false);
    }
    int feet = 0;
    for (int n = 1; feet > -longest_fall; ++n) {
      const int height = (tenths * tenth_) - (pull_ * n * (n + 1));
      const int before = feet;
      feet = row(height);
      // The head needs no margin: it only ever moves away from what is above it.
      for (int rise = std::max(row(height + (8 * tenth_)), before); rise >= feet; --rise) {
        enter(arc, ahead, rise, start + n, rise < before);
      }
    }
    return arc;
  }

 private:
  /// A parabola that peaks half a cell above the profile's jump and is level again after `air_`.
  [[nodiscard]] int jump_height(int frame) const { return pull_ * frame * (air_ - frame); }
  [[nodiscard]] int row(int height) const { return floor_div(height, 10 * tenth_); }

  void enter(Arc& arc, int ahead, int rise, int frame, bool lands) const {
    const int first_tick = std::max(0, frame - 1 - margin_frames) / tick_;
    const int last_tick = (frame - 1 + margin_frames) / tick_;
    for (Sweep& sweep : arc.sweeps) {
      if (!lands && sweep.ahead == ahead && sweep.rise == rise && sweep.last_tick >= first_tick) {
        sweep.last_tick = last_tick;
        return;
      }
    }
    const int end = std::max(frame + settle_frames, arc.keys.delay + arc.keys.frames);
    arc.sweeps.push_back(
        {ahead, rise, first_tick, last_tick, lands ? (end + tick_ - 1) / tick_ : 0});
  }

  int tick_;
  int air_;
  int tenth_;
  int pull_;
};

}  // namespace

Arcs::Arcs(const Profile& profile) {
  const Tracer tracer(profile);
  jumps.push_back(tracer.jump(0, 0));
  for (int cells = 1; cells <= profile.reach + 1; ++cells) {
    jumps.push_back(tracer.jump(cells, 0));
    // To climb a wall that is right ahead, rise past it before moving.
    for (int wall = 1; wall <= profile.jump && cells < profile.reach; ++wall) {
      jumps.push_back(tracer.jump(cells, tracer.frame_above(wall)));
    }
  }
  drop = tracer.fall(1, 0);
  // When gravity turns, the hero's head is its feet, 0.2 cells short of the side of its cell.
  toggle = tracer.fall(0, 2);
}

}  // namespace gg::levels
