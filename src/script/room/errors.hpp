#pragma once

#include "script/room/room.hpp"
#include "world/misuse.hpp"

namespace gg {

// An error of the API has two texts. Script can catch one, so it is part of the rules. The other is
// a note beside the error, which script cannot reach and is not charged for: the reason, for
// people.

/// Takes a Misuse out of its exception: inside a catch block, a fatal exit would strand both. The
/// reference holds until the next call.
[[nodiscard]] const Misuse* set_aside(Misuse&& misuse);

/// Throws a TypeError into the script, and returns the engine's mark for that.
[[nodiscard]] JSValue throw_misuse(Room& room, const char* owner, const char* member,
                                   const Misuse& misuse);

/// Notes which property an assignment tried to add to a closed object.
void note_unknown_property(JSContext* context, JSValueConst error, JSValueConst object,
                           const char* name);

struct Explanation {
  String words;
  /// As `Fault::reason`.
  String reason;
};

/// Any value as people should read it: as `show` gives it, with an error's note in place of its
/// message. May run script.
[[nodiscard]] Explanation explain(Room& room, const Value& value);
[[nodiscard]] Explanation explain(const Reason& reason);
/// The same for a value whose `text` is known. It runs no script.
[[nodiscard]] Explanation with_note(String text, const Value& value);

}  // namespace gg
