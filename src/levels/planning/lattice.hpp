#pragma once

#include "base/random.hpp"
#include "levels/meter.hpp"
#include "levels/planning/noise.hpp"
#include "levels/planning/skeleton.hpp"
#include "levels/recipe.hpp"

namespace gg::levels {

/// The empty space in which one route is planned, and the route so far. The methods see only this,
/// so each of them serves both a side view and 3D.
class Lattice {
 public:
  Lattice(const Recipe& the_recipe, Random& the_random, Meter& the_meter)
      : recipe(the_recipe),
        random(the_random),
        meter(the_meter),
        noise(the_random.next(), the_recipe.tuning.wavelength),
        rides(the_recipe) {}
  Lattice(const Lattice&) = delete;
  Lattice& operator=(const Lattice&) = delete;
  virtual ~Lattice() = default;

  /// Cells of route between two places, if nothing is in the way.
  [[nodiscard]] virtual int distance(Cell a, Cell b) const = 0;
  /// Waypoints from the head to a far goal, about `length` cells in all.
  [[nodiscard]] virtual Vector<Cell> tour() = 0;
  /// The farthest that an anchor may be from the one before.
  [[nodiscard]] virtual int longest_leg() const = 0;
  /// A random place exactly `cells` from the head, or the head itself if it finds none.
  [[nodiscard]] virtual Cell anchor(int cells) = 0;
  /// Appends the strides that need no mechanic.
  virtual void strides(const Trail& from, Strides& out) const = 0;
  /// Appends the candidate platforms that leave from here, each with its own phase.
  virtual void lanes(const Trail& from, Strides& out) const = 0;
  [[nodiscard]] virtual Stride toggle(Cell at) const = 0;
  /// 0 for a stride that keeps clear of the route so far.
  [[nodiscard]] virtual int crowding(const Stride& stride) const = 0;
  /// Whether a crowded stride would open a shortcut, rather than just repeat the scenery.
  [[nodiscard]] virtual bool blocked(const Stride& stride) const = 0;

  [[nodiscard]] const Knobs& knobs(const Trail& trail) const {
    return recipe.knobs_at(trail.travelled, length);
  }
  /// Whether all of a stride's length brings it nearer to `target`.
  [[nodiscard]] bool direct(const Stride& stride, Cell target) const {
    return distance(stride.to, target) == distance(stride.from, target) - stride.length;
  }
  /// A ride with the wait for its platform added.
  [[nodiscard]] Stride timed(Stride lane, int tick) const;
  /// The tick at which a ride that begins at `tick` sets off.
  [[nodiscard]] int departure(const Stride& ride, int tick) const {
    return tick + ride.ticks - rides.tail - (ride.cells * rides.pace);
  }
  [[nodiscard]] Trail after(Trail trail, const Stride& stride) const;
  /// Adds a stride to the route.
  void lay(Stride stride);

  const Recipe& recipe;
  Random& random;
  Meter& meter;
  const Noise noise;
  const RideLimits rides;
  /// Cells that the route is meant to have.
  int length = 0;
  Trail head;
  Skeleton skeleton;

 protected:
  /// Makes `crowding` know of a stride.
  virtual void occupy(const Stride& stride) = 0;
};

/// A mover that goes `cells` from `home` along `step` and back, resting at both ends, on a track of
/// `entries`. It leaves home at `departure`, in ticks.
[[nodiscard]] Mover shuttle(Cell home, Cell step, int cells, int entries, int pace, int departure);

}  // namespace gg::levels
