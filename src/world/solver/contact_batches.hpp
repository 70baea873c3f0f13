#pragma once

#include "world/solver/batch.hpp"
#include "world/solver/colouring.hpp"

namespace gg {

/// The contacts of one step, solved four at a time. The method is Box2D's: impulses on velocities,
/// with both points of a contact solved together, and then corrections of positions.
class ContactBatches {
 public:
  /// `carry` scales the impulses that are kept from the last step. The first two must outlive it.
  ContactBatches(const Scratch<Link>& links, Slots& slots, const Colouring& colouring, float carry);

  void warm_start();
  void solve_velocities();
  /// Leaves the impulses in the contacts, for the next step.
  void keep_impulses();
  /// One pass that parts overlapping bodies at a pace, except in islands that are `done`. It marks
  /// as `strained` those where an overlap was more than is tolerated.
  void solve_positions(float pace, const bool* done, bool* strained);

 private:
  Slots* slots_;
  Scratch<Batch> batches_;
  /// One for each batch, apart so that the passes over velocities read less memory.
  Scratch<Shapes> shapes_;
};

}  // namespace gg
