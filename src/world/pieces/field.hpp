#pragma once

#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "base/arena_containers.hpp"
#include "base/tag.hpp"
#include "world/limits.hpp"
#include "world/pieces/field_structs.hpp"

namespace gg {

struct Range {
  double min = 0;
  double max = 0;
  bool whole = false;
  /// Where the edition has `clamp_looks`, a number outside it is brought in.
  bool lenient = false;

  [[nodiscard]] bool holds(double value) const {
    return value >= min && value <= max && (!whole || value == std::floor(value));
  }
};

namespace range {

inline constexpr Range finite{.min = -DBL_MAX, .max = DBL_MAX};
inline constexpr Range coordinate{.min = -limit::coordinate, .max = limit::coordinate};
inline constexpr Range length{.min = 0, .max = limit::length};
inline constexpr Range share{.min = 0, .max = 1};
inline constexpr Range volume{.min = 0, .max = 1, .lenient = true};
inline constexpr Range speed{.min = -limit::speed, .max = limit::speed};
inline constexpr Range force{.min = -limit::force, .max = limit::force};
inline constexpr Range seconds{.min = 0, .max = 1e7};
inline constexpr Range index{.min = 0, .max = 0x7fffffff, .whole = true};

}  // namespace range

/// What a text must look like or, for `seats`, what a number stands for.
enum class Format : uint8_t { plain, color, alignment, blend, phrase, seats };

/// Sets of fields, as bits. An object has the fields of some of them.
namespace group {

inline constexpr uint8_t common = 1;
inline constexpr uint8_t size = 2;
inline constexpr uint8_t physics = 4;
inline constexpr uint8_t letters = 8;
inline constexpr uint8_t button = 16;
inline constexpr uint8_t grid = 32;

}  // namespace group

enum class Access : uint8_t { writable, at_creation, engine_only };

/// What the physics must redo when a field changes.
enum class Refit : uint8_t { nothing, children, body, material, filter, fixtures };

/// A field's default, in the member for its type. Unlike an `Owner`, it never allocates.
struct Usual {
  double number = 0;
  bool flag = false;
  std::string_view text;

  /// Every bit counts, so -0 is not 0.
  [[nodiscard]] bool is(double value) const {
    return std::bit_cast<uint64_t>(value) == std::bit_cast<uint64_t>(number);
  }
  [[nodiscard]] bool is(bool value) const { return value == flag; }
  [[nodiscard]] bool is(const String& value) const { return value == text; }
  [[nodiscard]] static bool is(const Strings& value) { return value.empty(); }
};

/// One named value of `Owner`, from its entry in schemas/fields. A table of these drives options,
/// properties, the fingerprint and the scene, so that none of them can miss a field.
template <class Owner>
struct Field {
  const char* name;
  Tag tag;
  /// The edition in which it appeared. In an earlier one it keeps its default.
  int since;
  std::variant<double Owner::*, bool Owner::*, String Owner::*, Strings Owner::*> member;
  Usual usual{};
  Range range{};
  Format format = Format::plain;
  uint8_t group = group::common;
  Access access = Access::writable;
  Refit refit = Refit::nothing;
  /// It may change in every frame, so it is no part of a piece's look.
  bool lively = false;

  /// As `std::visit`, which a build for size makes a call through a table.
  template <class Use>
  [[gnu::always_inline]] decltype(auto) with_member(Use use) const {
    if (const auto* number = std::get_if<0>(&member)) return use(*number);
    if (const auto* flag = std::get_if<1>(&member)) return use(*flag);
    if (const auto* text = std::get_if<2>(&member)) return use(*text);
    return use(*std::get_if<3>(&member));
  }
};

template <class Owner>
using Fields = std::span<const Field<Owner>>;

}  // namespace gg
