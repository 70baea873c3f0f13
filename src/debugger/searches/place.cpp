#include "debugger/searches/place.hpp"

#include <algorithm>
#include <bit>

#include "debugger/values/aside.hpp"
#include "script/calls/call.hpp"
#include "script/console/headings.hpp"
#include "script/values/parts.hpp"

namespace gg::debugger {
namespace {

constexpr std::array<std::string_view, 13> collection_writers{
    "add",     "clear", "copyWithin", "delete", "fill",   "pop",    "push",
    "reverse", "set",   "shift",      "sort",   "splice", "unshift"};

/// Throws the trouble that it meets.
void do_aside(Timeline& timeline, Side side, bool guarded, const std::function<void(Room&)>& work) {
  AsideOutcome outcome = aside(timeline, side, guarded, work);
  if (outcome.trouble) throw std::move(*outcome.trouble);
  if (guarded && outcome.changed) throw Trouble{Trouble::Kind::impure};
}

/// A native value has bytes that its tag leaves unused, and they may hold anything.
bool has_same_bits(JSValueConst a, JSValueConst b) {
  const int tag = JS_VALUE_GET_NORM_TAG(a);
  if (tag != JS_VALUE_GET_NORM_TAG(b)) return false;
  if (tag == JS_TAG_FLOAT64) {
    return std::bit_cast<uint64_t>(JS_VALUE_GET_FLOAT64(a)) ==
           std::bit_cast<uint64_t>(JS_VALUE_GET_FLOAT64(b));
  }
  if (tag == JS_TAG_SHORT_BIG_INT) {
    return JS_VALUE_GET_SHORT_BIG_INT(a) == JS_VALUE_GET_SHORT_BIG_INT(b);
  }
  return JS_VALUE_HAS_REF_COUNT(a) ? JS_VALUE_GET_PTR(a) == JS_VALUE_GET_PTR(b)
                                   : JS_VALUE_GET_INT(a) == JS_VALUE_GET_INT(b);
}

Place place_of_variable(const Tracer& here, Room& room, const Reference& reference,
                        const Child& origin) {
  const JSVariable variable = JS_VariableAt(room.runtime, origin.slot);
  Place place{{.side = reference.side, .index = variable.index}, {variable.holder, variable.call}};
  if (!origin.name.empty() || JS_IsString(origin.key) != 0) {
    place.key.name = name_of_child(room, origin);
  }
  for (const Level& level : stack_at(here, SIZE_MAX)) {
    const JSVariable own = JS_LocalOf(level.call, 0);
    if (own.holder == variable.holder && own.call == variable.call)
      place.key.function = level.function;
  }
  return place;
}

Place place_of_part(Timeline& timeline, Room& room, Side side, JSValue object,
                    const Child& origin) {
  const JSValue name = origin.key;
  Key key{.kind = origin.kind == Child::Kind::entry ? Key::Kind::entry : Key::Kind::property,
          .side = side};
  if (JS_IsNumber(name) != 0) {
    key.name = number_of(name);
  } else if (JS_IsString(name) != 0 || JS_PeekIsPrivate(name) != 0) {
    key.name = std::string(shown_text(room, name));
  } else {
    throw Trouble{Trouble::Kind::no_place};
  }
  if (JS_PeekIsPrivate(name) != 0) {
    const std::vector<JSValue> keys = private_keys(room.context, object, start_of(name));
    const auto is_it = [&](JSValue each) { return has_same_bits(each, name); };
    key.namesakes = static_cast<size_t>(std::ranges::find_if(keys, is_it) - keys.begin());
  }
  // The bot's object for a piece only shows the game's.
  const Id piece = id_behind(object, Handle::piece);
  if (const PieceEntry* entry = timeline.room(Side::game).pieces.entries.find(piece)) {
    key.side = Side::game;
    object = entry->object.get();
  }
  const JSKind kind = JS_PeekKind(object);
  key.is_collection = kind == JS_KIND_ARRAY || kind == JS_KIND_TYPED_ARRAY || kind == JS_KIND_MAP ||
                      kind == JS_KIND_SET;
  const std::string* text = std::get_if<std::string>(&key.name);
  key.is_of_api =
      (kind == JS_KIND_HANDLE || kind == JS_KIND_SERVICE) && text != nullptr && *text != "datos";
  return {key, {.holder = static_cast<JSHolder*>(JS_VALUE_GET_PTR(object))}};
}

}  // namespace

bool Key::may_be_written_by(const Function& writer) const {
  if (&writer == function || kind == Kind::progress) return &writer == function;
  // A constructor's fields are those of a new object, whose first frame is searched closely.
  if (is_of_api || (kind == Kind::property && writer.is_constructor && !is_collection))
    return false;
  const std::string* text = std::get_if<std::string>(&name);
  // A suspended call does not say which function it is of.
  const bool may_own = kind == Kind::variable && index >= 0 && function == nullptr &&
                       std::ranges::find(writer.locals, *text, &Local::name) != writer.locals.end();
  return may_own || std::ranges::any_of(writer.stores, [&](const Store& store) {
           if (store.effect == JS_EFFECT_METHOD) {
             return is_collection &&
                    std::ranges::find(collection_writers, store.name) != collection_writers.end();
           }
           if (store.effect == JS_EFFECT_ELEMENT) return kind == Kind::property;
           const JSEffect named = kind == Kind::variable ? JS_EFFECT_CAPTURED : JS_EFFECT_FIELD;
           return store.effect == named && text != nullptr && store.name == *text;
         });
}

bool Key::may_be_written_by(JSEffect effect) const {
  if (kind == Kind::variable) return effect == JS_EFFECT_LOCAL || effect == JS_EFFECT_CAPTURED;
  return effect == JS_EFFECT_FIELD || effect == JS_EFFECT_ELEMENT ||
         (is_collection && effect == JS_EFFECT_OTHER);
}

Locator locator_of(Reference reference) {
  return [reference = std::move(reference)](const Tracer& here) {
    Place place;
    do_aside(here.timeline, reference.side, false, [&](Room& room) {
      const Referent referent(here, room, reference);
      const Child& origin = referent.origin();
      if (origin.kind == Child::Kind::inner) throw Trouble{Trouble::Kind::no_place};
      place =
          origin.kind == Child::Kind::variable
              ? place_of_variable(here, room, reference, origin)
              : place_of_part(here.timeline, room, reference.side, referent.parent().get(), origin);
      if (place.owner.address() == nullptr) throw Trouble{Trouble::Kind::no_place};
      // What the expression itself has made must not pass its address on.
      if (place.owner.holder != nullptr) JS_Hold(place.owner.holder);
    });
    return place;
  };
}

Reader::Reader(Timeline& timeline, Place place, bool was_there)
    : timeline_(&timeline), place_(std::move(place)) {
  timeline.soil();
  if (place_.owner.holder != nullptr) JS_Hold(place_.owner.holder);
  if (place_.key.kind == Key::Kind::property || place_.key.kind == Key::Kind::entry) {
    do_aside(timeline, place_.key.side, false, [&](Room& room) {
      const std::string* text = std::get_if<std::string>(&place_.key.name);
      name_ = (text != nullptr ? room.make.text(*text)
                               : room.make.number(std::get<double>(place_.key.name)))
                  .release();
      atom_ = JS_ValueToAtom(room.context, name_);
    });
  }
  if (was_there) (void)has_changed();
}

/// The value, borrowed, where that takes no script. Otherwise the engine's mark for an exception.
JSValue Reader::peek() const {
  const auto& [key, owner] = place_;
  if (key.kind == Key::Kind::progress) return JS_UNINITIALIZED;
  if (key.kind == Key::Kind::variable) {
    const JSValue* slot = JS_SlotOf({owner.holder, owner.call, key.index});
    return slot != nullptr ? *slot : JS_UNINITIALIZED;
  }
  const JSValue object = JS_ObjectOf(owner.holder);
  if (JS_IsObject(object) == 0) return JS_UNINITIALIZED;
  if (key.kind == Key::Kind::entry) {
    if (JS_PeekKind(object) != JS_KIND_MAP) return JS_UNINITIALIZED;
    return JS_PeekMapped(timeline_->room(key.side).context, object, name_);
  }
  const JSValue own = JS_PeekOwn(object, atom_);
  return JS_IsUndefined(own) != 0 ? JS_EXCEPTION : own;
}

JSValue Reader::read(Room& room) {
  if (const JSValue value = peek(); JS_IsException(value) == 0) {
    is_plain_ = true;
    return JS_DupValue(room.context, value);
  }
  const JSValue object = JS_ObjectOf(place_.owner.holder);
  const std::string* text = std::get_if<std::string>(&place_.key.name);
  if (text != nullptr && text->starts_with('#')) {
    const std::vector<JSValue> keys = private_keys(room.context, object, *text);
    const size_t place = place_.key.namesakes;
    if (place < keys.size()) atom_ = JS_ValueToAtom(room.context, keys[place]);
  }
  // As a bot does, it reads the world without taking on the work that is still to be charged.
  const Role role = std::exchange(room.role, Role::bot);
  const bool exists = JS_HasProperty(room.context, object, atom_) > 0;
  const JSValue value = exists ? JS_GetProperty(room.context, object, atom_) : JS_UNINITIALIZED;
  room.role = role;
  is_plain_ = false;
  if (JS_HasException(room.context) == 0) return value;
  // Such as that of a piece that was removed.
  JS_FreeValue(room.context, JS_GetException(room.context));
  return JS_UNINITIALIZED;
}

bool Reader::is_same(Room& room, JSValueConst value) {
  if (JS_IsUninitialized(value) != 0 || JS_IsUninitialized(now_) != 0) {
    return JS_IsUninitialized(value) == JS_IsUninitialized(now_);
  }
  if (JS_SameValue(room.context, value, now_) != 0) return true;
  // A getter may make a new object each time.
  return !is_plain_ && JS_IsObject(value) != 0 && JS_IsObject(now_) != 0 &&
         data_of(room, value) == data_of(room, now_);
}

bool Reader::has_changed() {
  if (has_same_bits(peek(), now_)) return false;
  bool changed = false;
  // The API's getters change nothing, though the guard cannot tell when one freezes its result.
  do_aside(*timeline_, place_.key.side, !place_.key.is_of_api, [&](Room& room) {
    const JSValue value = read(room);
    changed = !is_same(room, value);
    if (changed) std::swap(before_, now_);
    JS_FreeValue(room.context, std::exchange(now_, value));
  });
  return changed;
}

void Reader::keep_change() {
  do_aside(*timeline_, place_.key.side, false, [&](Room& room) {
    JS_FreeValue(room.context, std::exchange(kept_[0], JS_DupValue(room.context, before_)));
    JS_FreeValue(room.context, std::exchange(kept_[1], JS_DupValue(room.context, now_)));
  });
}

std::pair<Json, Json> Reader::describe() {
  std::array<Json, 2> shown;
  for (size_t i = 0; i < shown.size(); ++i) {
    if (JS_IsUninitialized(kept_[i]) != 0) continue;
    shown[i] = Json::object();
    // Such as a piece that has since been removed.
    (void)aside(*timeline_, place_.key.side, false, [&](Room& room) {
      shown[i][wire::Shown::text] = text_of(room, kept_[i]);
      shown[i][wire::Shown::data] = data_of(room, kept_[i]);
    });
  }
  return {shown[0], shown[1]};
}

bool Reader::survives() {
  bool is_there = false;
  do_aside(*timeline_, place_.key.side, false, [&](Room& room) {
    for (const JSValue held : {before_, now_, kept_[0], kept_[1]}) JS_FreeValue(room.context, held);
    JS_LetGo(room.runtime, place_.owner.holder);
    JS_RunGC(room.runtime);
    is_there = JS_IsHolder(room.runtime, place_.owner.holder) != 0;
  });
  return is_there;
}

}  // namespace gg::debugger
