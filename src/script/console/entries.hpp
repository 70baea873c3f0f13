#pragma once

#include "script/room/room.hpp"

namespace gg {

/// For a Set, both are the member.
struct Entry {
  Value key;
  Value value;
};

/// The first entries of a Map or a Set, or those that one of their iterators has yet to give. It is
/// charged, runs no script, and leaves an iterator where it was.
[[nodiscard]] Vector<Entry> entries_of(const Room& room, JSValueConst source, uint32_t most);

/// Which method an iterator of a Map or a Set came from.
enum class Yield : uint8_t { keys, values, entries };
[[nodiscard]] Yield yield_of(const Room& room, JSValueConst iterator);

}  // namespace gg
