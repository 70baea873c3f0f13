#include "script/values/reach.hpp"

#include "script/values/parts.hpp"

namespace gg {
namespace {

bool has_identity(JSValueConst value) { return JS_IsObject(value) != 0 || JS_IsSymbol(value) != 0; }

}  // namespace

void Reach::walk(const Room& room, const std::function<bool(const Step&)>& visit) {
  context_ = room.context;
  visit_ = &visit;
  if (const JSValue module = JS_PeekModule(context_); JS_IsObject(module) != 0) {
    each_part(context_, module, JS_PART_CAPTURED, [&](const JSPart& part) {
      take({.part = part});
      return !stopped_;
    });
  }
  finish();
  take_roots(room);
  finish();
}

Reach::Number Reach::number_of(JSValueConst value) const {
  if (!has_identity(value)) return 0;
  const auto found = numbers_.find(JS_VALUE_GET_PTR(value));
  return found == numbers_.end() ? 0 : found->second;
}

/// What the engine holds for the script, and can hand back to it or call.
void Reach::take_roots(const Room& room) {
  for (const Listener* listener : room.listeners.all) {
    take_root("oyente", listener->function.get(), listener->id);
    for (const Value& argument : listener->arguments) {
      take_root("argumento del oyente", argument.get(), listener->id);
    }
  }
  for (const PieceEntry* entry : room.pieces.entries) {
    take_root("pieza", entry->object.get(), entry->id);
  }
  const Kept& kept = room.kept;
  take_root("juego.ajustes", kept.settings.get());
  take_root("juego.guardado", kept.loaded.get());
  take_root("juego.turnos", kept.turn_rules.get());
  const auto take_all = [&](const char* name, std::span<const Value> values) {
    for (uint32_t i = 0; i < values.size(); ++i) take_root(name, values[i].get(), i);
  };
  take_all("accion", kept.turn_actions);
  take_all("jugador", kept.players);
  take_all("puntero", kept.pointers);
  take_all("camara", kept.cameras);
  for (const Value* own :
       {&kept.piece, &kept.text, &kept.button, &kept.grid, &kept.joint, &kept.listener, &kept.group,
        &kept.loop, &kept.flow, &kept.camera, &kept.world_clock}) {
    take_root("api", own->get());
  }
  JS_EachIntrinsic(
      context_,
      [](void* reach, const JSPart* part) -> JS_BOOL {
        static_cast<Reach*>(reach)->take({.part = *part});
        return 1;
      },
      this);
}

void Reach::take_root(const char* name, JSValueConst value, std::optional<uint32_t> position) {
  const JSValue key = position ? JS_NewUint32(context_, *position) : JS_UNDEFINED;
  take({.part = {.kind = JS_PART_SLOT, .key = key, .value = value, .slot = name}});
}

void Reach::take(Step step) {
  if (stopped_) return;
  if (step.part.variable != nullptr) {
    const auto [known, is_new] =
        variables_.try_emplace(step.part.variable, static_cast<uint32_t>(variables_.size() + 1));
    if (!is_new) step.shared = known->second;
  }
  if (JS_IsSymbol(step.part.key) != 0) {
    Step of_key = step;
    of_key.part.value = step.part.key;
    meet(step.part.key, of_key);
  }
  if (has_identity(step.part.value)) {
    const size_t before = met_.size();
    step.number = meet(step.part.value, step);
    step.is_first = met_.size() > before;
  }
  stopped_ = !(*visit_)(step);
}

Reach::Number Reach::meet(JSValueConst value, const Step& step) {
  const void* address = JS_VALUE_GET_PTR(value);
  const auto [known, is_new] = numbers_.try_emplace(address, static_cast<Number>(met_.size() + 1));
  if (!is_new) return known->second;
  met_.push_back({.step = step, .root = step.owner == 0 ? known->second : root_of(step.owner)});
  if (const auto waiting = held_back_.extract(address)) {
    released_.insert(released_.end(), waiting.mapped().begin(), waiting.mapped().end());
  }
  return known->second;
}

void Reach::finish() {
  while (!stopped_ && (opened_ < met_.size() || !released_.empty())) {
    if (released_.empty()) {
      open(++opened_);
    } else {
      take(released_.front());
      released_.pop_front();
    }
  }
}

void Reach::open(Number number) {
  const JSValue object = origin(number).part.value;
  if (JS_IsObject(object) == 0) return;
  const JSKind kind = JS_PeekKind(object);
  int kinds = JS_PART_ANY;
  if (kind == JS_KIND_WEAK) {
    open_weak(number, object);
    kinds &= ~(JS_PART_MEMBER | JS_PART_MAPPED);
  }
  if ((kind == JS_KIND_TYPED_ARRAY && !shows_buffer(object)) ||
      (kind == JS_KIND_BUFFER && !shown_buffers_.insert(JS_VALUE_GET_PTR(object)).second)) {
    kinds &= ~JS_PART_ITEM;
  }
  std::optional<int32_t> entry;
  each_part(context_, object, kinds, [&](const JSPart& part) {
    if (part.kind == JS_PART_MEMBER) entry = JS_VALUE_GET_INT(part.key);
    take({.owner = number, .part = part, .entry = entry});
    return !stopped_;
  });
}

/// When garbage is collected differs by platform, and so does whether its entries are still here.
void Reach::open_weak(Number number, JSValueConst collection) {
  const auto hold = [&](JSValueConst key, JSValueConst value) {
    const Step step{.owner = number, .part = {.kind = JS_PART_MAPPED, .key = key, .value = value}};
    if (number_of(key) != 0) return released_.push_back(step);
    held_back_[JS_VALUE_GET_PTR(key)].push_back(step);
  };
  bool maps = false;
  each_part(context_, collection, JS_PART_MAPPED, [&](const JSPart& part) {
    hold(part.key, part.value);
    return maps = true;
  });
  each_part(context_, collection, maps ? 0 : JS_PART_MEMBER, [&](const JSPart& part) {
    hold(part.value, JS_TRUE);
    return true;
  });
}

/// A buffer's bytes are taken once: as the items of its first whole view, or else as its own.
bool Reach::shows_buffer(JSValueConst view) {
  const JSValue buffer = *slot_of(context_, view, "buffer");
  const auto bytes =
      static_cast<uint32_t>(JS_VALUE_GET_INT(*slot_of(context_, view, "byteLength")));
  bool has_items = false;
  each_part(context_, view, JS_PART_ITEM, [&](const JSPart& /*part*/) {
    has_items = true;
    return false;
  });
  return has_items && bytes == JS_PeekSize(buffer) &&
         shown_buffers_.insert(JS_VALUE_GET_PTR(buffer)).second;
}

}  // namespace gg
