#pragma once

#include "base/arena_containers.hpp"

namespace gg {

class Room;
class Value;

/// What becomes of a value once it is JSON.
enum class JsonUse : uint8_t {
  /// Others read it as data: an instance may go as its fields, a date as its text, and a gap in a
  /// list as null.
  read,
  /// The game gets it back, and expects what it gave.
  restored,
};

/// As `JSON.stringify`, but for whatever that would lose or change it throws Misuse, naming the
/// place from `name` on. It stops soon after the limit of size or nesting, for the caller to refuse
/// what it has then. May run script.
[[nodiscard]] String faithful_json(Room& room, const Value& value, const char* name, JsonUse use);

/// A hash of JSON text with no spaces, which does not depend on the order of keys at any depth.
[[nodiscard]] uint64_t json_identity(std::string_view json);

}  // namespace gg
