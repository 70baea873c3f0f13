#pragma once

#include <box2d/box2d.h>

#include "world/solver/slots.hpp"

namespace gg {

class ContactBatches;

/// One step of a world, in place of `b2World::Step`. Box2D still finds pairs, points and impacts
/// and solves joints. This solves all that is awake at once, so that small islands fill lanes
/// together. An island is the unit that sleeps, and that stops correcting positions once they are
/// good.
class Solver {
 public:
  struct Step {
    float seconds;
    /// Its share of a whole frame. It scales all that Box2D limits by the step, and not by the
    /// second.
    float pace;
    bool pace_changed;
    int velocity_passes;
    int position_passes;
  };

  static void step(b2World& world, const Step& step);

 private:
  struct Tie {
    b2Joint* joint;
    int32_t island;
  };

  Solver(b2World& world, const Step& step, const b2TimeStep& time);

  void number_bodies();
  void link_contacts();
  [[nodiscard]] bool update(b2Contact& contact);
  void link(b2Contact& contact);
  void link_joints();
  void join(const b2Body& a, const b2Body& b);
  [[nodiscard]] int32_t island_of(int32_t slot);
  void find_what_is_awake();
  void rescale_sleepers(const b2SolverData& data);
  void drop_sleepers();
  void solve();
  void accelerate();
  void move();
  void correct_positions(ContactBatches& contacts, const b2SolverData& data);
  void put_to_sleep();
  void place_bodies();
  void solve_impacts();
  [[nodiscard]] bool stays_clear_of_ground(const b2Contact& contact) const;

  b2World* world_;
  Step step_;
  b2TimeStep time_;
  int32_t slot_count_;
  Slots slots_;
  /// By slot.
  Scratch<b2Body*> bodies_;
  /// By slot: another of its island, or itself for the one that names the island.
  Scratch<int32_t> leaders_;
  /// By island: its positions need no more correcting.
  Scratch<bool> settled_;
  /// The slots that move in this step.
  Scratch<int32_t> awake_;
  Scratch<Link> links_;
  Scratch<Tie> ties_;
  /// Solid contacts that continuous collision watches, whether or not they touch.
  Scratch<b2Contact*> may_strike_;
};

}  // namespace gg
