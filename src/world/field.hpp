#pragma once

#include <cfloat>
#include <cstdint>
#include <span>
#include <variant>

#include "base/arena_containers.hpp"
#include "world/limits.hpp"

namespace gg {

struct Range {
  double min = 0;
  double max = 0;
  bool whole = false;
};

namespace range {

inline constexpr Range finite{.min = -DBL_MAX, .max = DBL_MAX};
inline constexpr Range coordinate{.min = -limit::coordinate, .max = limit::coordinate};
inline constexpr Range length{.min = 0, .max = 1e5};
inline constexpr Range share{.min = 0, .max = 1};
inline constexpr Range speed{.min = -1e5, .max = 1e5};
inline constexpr Range force{.min = -1e9, .max = 1e9};
inline constexpr Range seconds{.min = 0, .max = 1e7};
inline constexpr Range index{.min = 0, .max = 0x7fffffff, .whole = true};

}  // namespace range

/// What a text must look like.
enum class Format : uint8_t { plain, color, alignment };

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
enum class Refit : uint8_t { nothing, body, material, filter, fixtures };

/// One named value of `Owner`. A table of these drives options, properties, the fingerprint and the
/// scene, so that none of them can miss a field.
template <class Owner>
struct Field {
  const char* name;
  std::variant<double Owner::*, bool Owner::*, String Owner::*, Strings Owner::*> member;
  Range range{};
  Format format = Format::plain;
  uint8_t group = group::common;
  Access access = Access::writable;
  Refit refit = Refit::nothing;
};

template <class Owner>
using Fields = std::span<const Field<Owner>>;

}  // namespace gg
