#include "debugger/values/aside.hpp"

#include <algorithm>

#include "script/room/errors.hpp"
#include "script/values/parts.hpp"

namespace gg::debugger {
namespace {

/// About a tenth of a second.
constexpr int64_t aside_operations = 10'000'000;

/// The built-ins, and the members of the API beside its getters, that change nothing. Each name
/// stands between spaces. What is missing here is only slower.
constexpr std::string_view harmless_built_ins =
    " $private Boolean Number String [Symbol.hasInstance] [Symbol.iterator] abs acos apply asin at "
    "atan atan2 call cbrt ceil charAt charCodeAt concat cos endsWith entries every exp filter find "
    "findIndex findLast findLastIndex flat flatMap floor forEach from fromEntries fround get has "
    "hasOwn hypot imul includes indexOf isArray isFinite isInteger isNaN join keys lastIndexOf log "
    "log10 log2 map max min padEnd padStart pow reduce repeat round sign sin slice some sqrt "
    "startsWith stringify substring tan toFixed toLowerCase toPrecision toReversed toSorted "
    "toString toUpperCase trim trunc valueOf values ";
constexpr std::string_view harmless_queries = " buscar es leer mantenida piezas pulsada soltada ";

bool is_listed(std::string_view list, std::string_view name) {
  return list.find(std::string(" ").append(name).append(" ")) != std::string_view::npos;
}

bool is_harmless(const Room& room, JSValueConst function) {
  if (const Member* member = room.api.member_of(function)) {
    // Reading `datos` gives an empty object to a piece that has none.
    if (member->kind == Member::Kind::property) {
      return room.role != Role::game || member->name != std::string_view("datos");
    }
    return is_listed(harmless_queries, member->name);
  }
  const JSValue name = JS_PeekFunctionName(function);
  if (JS_IsString(name) == 0) return false;
  const std::string text = start_of(name);
  return text.starts_with("get ") || is_listed(harmless_built_ins, text);
}

/// Hears of all that script does, until it first changes something.
struct Guard : JSHook {
  Guard(Room& guarded_room, bool is_off)
      : JSHook{.enters = [](JSHook* hook, JSActivation* /*call*/, void* /*tag*/, uint32_t /*pc*/)
                   -> JS_BOOL { return !static_cast<Guard*>(hook)->changed; },
               .stops =
                   [](JSHook* hook, JSActivation* call, uint32_t pc, JS_BOOL /*jumped*/,
                      const JSValue* top) {
                     auto& self = *static_cast<Guard*>(hook);
                     self.changed = self.changed || JS_ChangesOlder(self.room->runtime, self.start,
                                                                    call, pc, top) != 0;
                   },
               .throws = [](JSHook* /*hook*/, JSActivation* /*call*/, JSValueConst /*thrown*/) {}},
        room(&guarded_room),
        changed(is_off) {}

  static void on_call(void* guard, JSValueConst ended) {
    auto& self = *static_cast<Guard*>(guard);
    self.changed = self.changed || (JS_IsObject(ended) != 0 && !is_harmless(*self.room, ended));
  }

  Room* room;
  bool changed;
  JSBookmark* start = nullptr;
};

Trouble thrown_in(Room& room) {
  Explanation explanation = explain(faults::unprintable);
  try {
    explanation = explain(room, room.make.wrap(JS_GetException(room.context)));
  } catch (const ScriptThrew&) {
    JS_FreeValue(room.context, JS_GetException(room.context));
  }
  return {Trouble::Kind::thrown, std::string(explanation.words), std::string(explanation.reason)};
}

}  // namespace

AsideOutcome aside(Timeline& timeline, Side side, bool guarded,
                   const std::function<void(Room&)>& work) {
  timeline.soil();
  Room& room = timeline.room(side);
  const JSCounts counts = JS_GetCounts(room.runtime);
  Guard guard(room, !guarded);
  const JSHooking outer = JS_SetHook(room.runtime, {.hook = &guard});
  JS_SetBudget(room.runtime, aside_operations);
  JS_SetRunObserver(room.runtime, nullptr, &guard);
  JS_SetCallObserver(room.runtime, Guard::on_call);

  AsideOutcome outcome;
  const Fatal fatal = timeline.arena(side).run([&] {
    if (guarded) guard.start = JS_NewBookmark(room.context);
    bool threw = false;
    try {
      work(room);
    } catch (const ScriptThrew&) {
      threw = true;
    } catch (Trouble& trouble) {
      outcome.trouble = std::move(trouble);
    }
    if (threw) outcome.trouble = thrown_in(room);
    if (guarded) JS_FreeBookmark(room.runtime, guard.start);
  });

  JS_SetCallObserver(room.runtime, nullptr);
  JS_SetHook(room.runtime, outer);
  JS_SetCounts(room.runtime, counts);
  if (fatal != Fatal::none) outcome.trouble = {Trouble::Kind::endless};
  outcome.changed = guard.changed || fatal != Fatal::none;
  return outcome;
}

}  // namespace gg::debugger
