#pragma once

#include <variant>

#include "debugger/values/reference.hpp"

namespace gg::debugger {

/// Which part of its holder a place is. It holds no address, so it is good in any replay.
struct Key {
  /// `progress` stands for the statements that a generator or an async function has run.
  enum class Kind : uint8_t { variable, property, entry, progress };

  Kind kind = Kind::variable;
  Side side = Side::game;
  /// Of a variable, as `JSVariable` has it.
  int index = -1;
  /// The name of a variable or a property, or the key of an entry.
  std::variant<std::string, double> name;
  /// How many private fields of that name, from its parent classes, come before it.
  size_t namesakes = 0;
  /// The function whose local or progress it is, if that is known.
  const Function* function = nullptr;
  /// Whether the holder is a list or a Map, which methods write to.
  bool is_collection = false;
  /// Whether it is a member of the API, which tells of its own writes.
  bool is_of_api = false;

  /// Whether a function has any instruction that could write it. Built-ins and the API can too, so
  /// this only chooses where to look closely.
  [[nodiscard]] bool may_be_written_by(const Function& writer) const;
  /// The same of an instruction of such a function.
  [[nodiscard]] bool may_be_written_by(JSEffect effect) const;
};

/// What a key is a part of, in the run that is under way: a holder, or a plain call.
struct Owner {
  JSHolder* holder = nullptr;
  JSActivation* call = nullptr;

  [[nodiscard]] const void* address() const {
    return holder != nullptr ? static_cast<const void*>(holder) : call;
  }
};

/// Where a value is kept.
struct Place {
  Key key;
  Owner owner;
};

/// Finds a place at some moment. Throws Trouble.
using Locator = std::function<Place(const Tracer&)>;

/// The place that a reference leads to.
[[nodiscard]] Locator locator_of(Reference reference);

/// Reads a place through one run, and tells when its value has changed.
class Reader {
 public:
  /// It keeps the holder from being freed. With `was_there` false, having a value is a change.
  Reader(Timeline& timeline, Place place, bool was_there);

  /// Whether the value is another than at the last call. Throws Trouble.
  [[nodiscard]] bool has_changed();
  /// Remembers the last change, for `describe`.
  void keep_change();
  /// Its two values, as `Shown`. Either is null where the place did not exist.
  [[nodiscard]] std::pair<Json, Json> describe();
  /// Lets go of all, and says whether the script could still reach the holder.
  [[nodiscard]] bool survives();

 private:
  [[nodiscard]] JSValue peek() const;
  [[nodiscard]] JSValue read(Room& room);
  [[nodiscard]] bool is_same(Room& room, JSValueConst value);

  Timeline* timeline_;
  Place place_;
  /// What is not freed here goes with the run, whose state is never kept.
  JSAtom atom_ = JS_ATOM_NULL;
  JSValue name_ = JS_UNDEFINED;
  /// Uninitialized stands for none.
  JSValue before_ = JS_UNINITIALIZED;
  JSValue now_ = JS_UNINITIALIZED;
  std::array<JSValue, 2> kept_{JS_UNDEFINED, JS_UNDEFINED};
  /// Whether it has been found to be a property that holds its value.
  bool is_plain_ = false;
};

}  // namespace gg::debugger
