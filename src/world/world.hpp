#pragma once

#include "base/edition.hpp"
#include "world/grids/grid.hpp"
#include "world/physics/contacts.hpp"
#include "world/physics/joint.hpp"
#include "world/pieces/label_index.hpp"

namespace gg {

class Physics;

struct PieceSpec {
  Space space = Space::world;
  Shape shape = Shape::box;
  BodyKind body = BodyKind::none;
  Motions motion{};
  Traits traits;
  Piece* parent = nullptr;
};

/// The pieces of both spaces, their joints and the physics. It lives in an arena and never moves.
/// Nothing here runs during a physics step, so any of it may be called from any callback.
class World {
 public:
  /// Both must outlive it.
  World(const Frame& frame, const Edition& edition);

  /// These throw Misuse, having changed nothing.
  Piece& create(PieceSpec spec);
  Joint& join(JointSpec spec);
  void set_body_kind(Piece& piece, BodyKind kind);

  /// The piece stays where it is seen. `parent` may be null.
  void set_parent(Piece& piece, Piece* parent);

  /// Takes a piece's joints, and hides it from all searches and queries until it is removed.
  void withdraw(Piece& piece);
  /// Those that were withdrawn since the last call. The caller must remove them.
  [[nodiscard]] Vector<Id> take_withdrawn() { return std::exchange(withdrawn_, {}); }
  /// It must have no children left.
  void remove(Piece& piece);
  void remove(Joint& joint);
  void set_motion(Piece& piece, Motion which, double value);
  /// Brings a piece's body up to date after a change to its traits.
  void refit(Piece& piece, Refit what);
  void set_cell(Piece& grid, size_t index, uint32_t value);
  void set_gravity(Point gravity);

  /// How fast the world's time runs, from 0 to 1. The screen's never stops.
  double pace = 1;
  /// Opens a frame.
  void tick();
  /// In frames.
  [[nodiscard]] double time_in(Space space) const {
    return space == Space::world ? time_ : *frame_;
  }
  /// What is due before this time is nearer to this frame than to the next.
  [[nodiscard]] double horizon_in(Space space) const {
    const bool paced = space == Space::world && edition_->composed_features;
    return time_in(space) + ((paced ? last_tick_ : 1) / 2);
  }

  /// The searching and rebuilding since the last call, for the room to charge.
  [[nodiscard]] Operations take_work() { return meter_.take(); }

  /// Brings bodies up to date with their parents and their cells. Queries need it first.
  void refresh();
  /// One frame of physics, drift and animation. Returns a piece whose motion broke down, or null.
  [[nodiscard]] const Piece* step();

  [[nodiscard]] const Registry<Piece, 2048>& pieces() const { return pieces_; }
  [[nodiscard]] const Registry<Joint>& joints() const { return joints_; }
  /// Empty in an edition without `charge_world_work`.
  [[nodiscard]] const LabelIndex& labels() const { return labels_; }
  /// The grids that have a body.
  [[nodiscard]] const Vector<Piece*>& tile_maps() const { return tile_maps_; }
  [[nodiscard]] size_t button_count() const { return button_count_; }
  [[nodiscard]] const Contacts& contacts() const { return contacts_; }
  [[nodiscard]] const Physics& physics() const { return *physics_; }
  [[nodiscard]] Point gravity() const { return gravity_; }
  [[nodiscard]] Id last_piece_id() const { return last_piece_id_; }
  [[nodiscard]] Id last_joint_id() const { return last_joint_id_; }
  /// The most pieces that existed at once.
  [[nodiscard]] size_t peak_pieces() const { return peak_pieces_; }

 private:
  void disconnect(Joint& joint);
  void remove_joints(Piece& piece);
  void apply_body_traits(Piece& piece);
  void refilter(Piece& piece);
  void rebuild(Piece& piece);
  void mend(Piece& grid);
  void wake_neighbours(Piece& piece);
  void wake_around(Piece& piece);
  void move_pieces();
  void leave_children(Piece& piece);
  void carry_left_children();
  void carry(Piece& child);
  void mirror(Piece& child, Mirror mirror);
  void steer(Piece& child);
  /// Visits the piece and all below it, if they have a body.
  template <class Visit>
  void for_each_body(Piece& piece, Visit visit);

  const Frame* frame_;
  const Edition* edition_;
  Meter meter_;
  double time_ = 0;
  /// The pace at which this frame opened, and the frames for which the physics has run.
  double last_tick_ = 1;
  double stepped_ = 0;
  Point gravity_{.x = 0, .y = -10};
  Contacts contacts_;
  /// Never destroyed: the arena is dropped or restored.
  Physics* physics_;
  Registry<Piece, 2048> pieces_;
  Registry<Joint> joints_;
  LabelIndex labels_;
  Vector<Piece*> tile_maps_;
  /// The children that have a body.
  IdList<Piece*> carried_;
  /// The pieces that have `left_children`, and those that are `withdrawn`.
  Vector<Id> leavers_;
  Vector<Id> withdrawn_;
  bool cells_changed_ = false;
  Id last_piece_id_ = 0;
  Id last_joint_id_ = 0;
  size_t button_count_ = 0;
  size_t peak_pieces_ = 0;
};

}  // namespace gg
