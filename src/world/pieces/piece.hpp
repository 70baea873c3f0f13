#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/costs.hpp"
#include "base/registry.hpp"
#include "world/pieces/traits.hpp"

class b2Body;

namespace gg {

enum class Space : uint8_t { world, screen };
enum class Shape : uint8_t { box, circle, capsule, polygon, line, grid, text, button };
enum class BodyKind : uint8_t { fixed, kinematic, dynamic, none };
enum class Motion : uint8_t { x, y, angle, vx, vy, spin };

/// The API's names, in the order of each enumeration.
inline constexpr std::array space_names{"mundo", "pantalla"};
inline constexpr std::array shape_names{"caja",  "circulo", "capsula", "poligono",
                                        "linea", "rejilla", "texto",   "boton"};
inline constexpr std::array body_names{"fijo", "cinematico", "dinamico", "ninguno"};
inline constexpr std::array motion_names{"x", "y", "angulo", "vx", "vy", "giro"};

using Motions = std::array<double, motion_names.size()>;

struct Pose {
  Point at;
  double angle = 0;
};

/// Per second.
struct Velocity {
  Point linear;
  double spin = 0;
};

/// Forces that wait for the next physics step, about the centre of mass.
struct Push {
  float x = 0;
  float y = 0;
  float torque = 0;

  friend bool operator==(const Push&, const Push&) = default;
};

/// Anything that is drawn or collides. `World` makes, moves and removes pieces.
class Piece {
 public:
  Piece(Id piece_id, Space piece_space, Shape piece_shape, Traits traits)
      : id(piece_id), space(piece_space), shape(piece_shape), traits_(std::move(traits)) {}

  Id id;
  Space space;
  Shape shape;
  bool animated = false;
  /// Its fixtures are out of date. Only a grid stays so, until `World` next needs them.
  bool stale = false;
  /// It was removed while a contact's listeners ran, and only they can still use it.
  bool withdrawn = false;
  /// The bodies below it have yet to follow a jump of its own, or a change of its scale.
  bool left_children = false;
  /// Whether its own coordinates take its parents' scale. With a body they take only `mirror`.
  bool takes_scale = false;
  /// How its parents have mirrored its body.
  Mirror mirror;
  /// Its body's place in `Kinds`.
  std::optional<uint8_t> kind;
  Frame birth_frame = 0;
  /// The last frame in which it jumped or appeared.
  Frame cut_frame = 0;
  Push push;
  b2Body* body = nullptr;
  /// Hashes kept until what they cover changes: all the traits, and those but the lively ones and
  /// the cells.
  mutable std::optional<uint64_t> digest;
  mutable std::optional<uint64_t> look_digest;
  /// The motion of a piece with no body and, from its parent, that of a child.
  Motions drift{};
  Piece* parent = nullptr;
  IdList<Piece*> children;
  /// The piece outside whose shape it is not drawn, and the group that owns it. Either may be 0.
  Id mask = 0;
  Id group = 0;
  /// A hash of a grid's cells, which `set_cell` keeps up.
  uint64_t cells_digest = 0;
  /// The cells of a grid whose fixtures are out of date, while they are few.
  Vector<uint32_t> stale_cells;
  /// What `LabelIndex` holds it under.
  Vector<uint64_t> label_keys;
  /// `Physics::epoch` when it last woke all that it touches or is joined to.
  uint64_t woke_neighbours = 0;

  [[nodiscard]] const Traits& traits() const { return traits_; }
  /// The two ways to change the traits, so that no digest can go stale.
  [[nodiscard]] Traits& edit() {
    look_digest.reset();
    return edit_lively();
  }
  [[nodiscard]] Traits& edit_lively() {
    digest.reset();
    return traits_;
  }

  void set_cell(size_t index, uint32_t value);
  /// Starts `cells_digest`.
  void digest_cells();

  /// For a child, from its parent.
  [[nodiscard]] double motion(Motion which) const;
  [[nodiscard]] Pose own_pose() const;
  /// In its space.
  [[nodiscard]] Pose pose() const;
  [[nodiscard]] Point position() const { return pose().at; }
  [[nodiscard]] BodyKind body_kind() const;
  /// Which groups of `trait_fields()` it has.
  [[nodiscard]] uint8_t groups() const;
  /// Whether `label` is its name or one of its tags.
  [[nodiscard]] bool is(std::string_view label) const;
  /// The same, adding the steps that it may take.
  [[nodiscard]] bool is(std::string_view label, Steps& steps) const;
  /// Whether its `chocaCon` and `ignora` let it meet another.
  [[nodiscard]] bool accepts(const Piece& other, Steps& steps) const;
  /// Between its space's coordinates and its own, which are not finite under a scale of 0.
  [[nodiscard]] Point to_local(Point point) const;
  [[nodiscard]] Point from_local(Point point) const;

 private:
  [[nodiscard]] Point local_scale() const;

  Traits traits_;
};

/// What it takes to compare a label with one other.
[[nodiscard]] inline Steps comparison_steps(std::string_view label) {
  return Cost::label_comparison + Cost::label_bytes.times(label);
}

/// Anticlockwise where y is up.
[[nodiscard]] Point rotated(Point point, double angle);

[[nodiscard]] Piece& piece_of(const b2Body& body);

}  // namespace gg
