#include "script/console/entries.hpp"

#include "script/values/parts.hpp"

namespace gg {

Vector<Entry> entries_of(const Room& room, JSValueConst source, uint32_t most) {
  JSContext* context = room.context;
  std::optional<JSValue> first;
  if (const std::optional<JSValue> target = slot_of(context, source, "target")) {
    first = slot_of(context, source, "next");
    if (!first) return {};
    source = *target;
  }
  Vector<Entry> entries;
  each_part(context, source, JS_PART_MEMBER | JS_PART_MAPPED, [&](const JSPart& part) {
    room.budget.charge(Cost::shown_property);
    if (part.kind == JS_PART_MEMBER && first && JS_SameValue(context, *first, part.value) != 0) {
      first.reset();
    }
    if (first) return true;
    const Value value = Value::copy(context, part.value);
    if (part.kind == JS_PART_MAPPED) {
      entries.back().value = value;
      return true;
    }
    if (entries.size() == most) return false;
    entries.push_back({.key = value, .value = value});
    return true;
  });
  return entries;
}

Yield yield_of(const Room& room, JSValueConst iterator) {
  return static_cast<Yield>(JS_VALUE_GET_INT(*slot_of(room.context, iterator, "kind")));
}

}  // namespace gg
