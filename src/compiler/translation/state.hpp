#pragma once

#include <array>
#include <optional>
#include <vector>

#include "compiler/translation/value.hpp"

namespace gg::compiler {

/// Parts of memory that a store to one cannot change in another.
enum class Memory : uint8_t {
  /// It stays as it is while its owner lives: an object's class, a function's code.
  fixed,
  /// Shapes, prototypes, accessors, and where properties and captured variables are.
  structure,
  /// Where an array's elements are, and how many.
  bounds,
  elements,
  /// The elements of typed arrays.
  numbers,
  /// Those that closures hold.
  variables,
  /// The first of several, among which the values of properties are divided by name.
  fields,
};
inline constexpr size_t field_parts = 8;

[[nodiscard]] constexpr Memory memory_of(JSAtom name) {
  return static_cast<Memory>(static_cast<size_t>(Memory::fields) + (name % field_parts));
}

/// An object that nothing but this code has seen, and so need not exist. It has been charged for.
struct Unmade {
  Node id = 0;
  JSUnmadeKind kind = JS_UNMADE_OBJECT;
  /// An object's prototype. For a closure, the function that keeps its code and cells alive.
  Value origin;
  /// A closure's number.
  uint32_t function = 0;
  std::vector<JSAtom> names;
  /// None is itself unmade.
  std::vector<Value> fields;

  bool operator==(const Unmade&) const = default;
};

/// What the interpreter would have at some point of the code, in terms of the IR.
///
/// Slots only point at values, so copying one costs nothing. The references that the code really
/// has are listed in `held`. Any other mortal value is borrowed from the heap, and must be held
/// before anything can be freed.
struct State {
  /// Of each frame, from the outermost: its function, `this`, `new.target`, locals and stack.
  std::vector<Value> slots;
  std::vector<Value> held;
  std::vector<Unmade> unmade;
  /// The operations left are `budget` less `owed`.
  Node budget = 0;
  int owed = 0;
  /// The offset where the innermost frame's straight run began.
  Node run_start = 0;
  std::array<Epoch, static_cast<size_t>(Memory::fields) + field_parts> epochs{};
  Scope scope = 0;
  /// An exit to some earlier point, if the code has had no effect since. The interpreter can then
  /// simply do that part again.
  std::optional<size_t> exit;

  [[nodiscard]] bool holds(const Value& value) const;
  /// Whether a slot, or an unmade object, points at it.
  [[nodiscard]] bool points_at(const Value& value) const;
  /// Takes one reference off the list. False if there was none.
  bool let_go(const Value& value);
  [[nodiscard]] Unmade& contents_of(const Value& value);
  /// Null unless it is unmade, and of that kind.
  [[nodiscard]] Unmade* contents_if(JSUnmadeKind kind, const Value& value);
  /// Forgets the unmade objects that no slot has.
  void drop_lost_objects();

  /// Visits the values of the slots and of the unmade objects.
  template <class Visit>
  void each_value(Visit visit) const {
    for (const Value& value : slots) visit(value);
    for (const Unmade& object : unmade) {
      visit(object.origin);
      for (const Value& value : object.fields) visit(value);
    }
  }
};

/// A jump whose label is still to be placed.
struct Edge {
  State state;
  Label label;
};

}  // namespace gg::compiler
