#pragma once

#include "base/edition.hpp"
#include "world/contacts.hpp"
#include "world/grid.hpp"
#include "world/joint.hpp"
#include "world/label_index.hpp"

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
  void tick() { time_ += pace; }
  /// In frames.
  [[nodiscard]] double time_in(Space space) const {
    return space == Space::world ? time_ : *frame_;
  }

  /// The searching and rebuilding since the last call, for the room to charge.
  [[nodiscard]] Operations take_work() { return meter_.take(); }

  /// Rebuilds the outlines of grids whose cells changed. Queries need it first.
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
  void apply_body_traits(Piece& piece);
  void refilter(Piece& piece);
  void rebuild(Piece& piece);
  void mend(Piece& grid);
  void wake_neighbours(Piece& piece);
  void wake_around(Piece& piece);
  void move_pieces();
  void carry(Piece& child);

  const Frame* frame_;
  const Edition* edition_;
  Meter meter_;
  double time_ = 0;
  Point gravity_{.x = 0, .y = -10};
  Contacts contacts_;
  /// Never destroyed: the arena is dropped or restored.
  Physics* physics_;
  Registry<Piece, 2048> pieces_;
  Registry<Joint> joints_;
  LabelIndex labels_;
  Vector<Piece*> tile_maps_;
  bool cells_changed_ = false;
  Id last_piece_id_ = 0;
  Id last_joint_id_ = 0;
  size_t button_count_ = 0;
  size_t peak_pieces_ = 0;
};

}  // namespace gg
