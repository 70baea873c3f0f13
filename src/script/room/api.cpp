#include "script/room/api.hpp"

#include "base/flatten.hpp"
#include "script/calls/call.hpp"
#include "script/room/api_observer.hpp"
#include "script/room/engine.hpp"
#include "script/room/errors.hpp"

namespace gg {

/// `slot` is twice the binding's index, plus one for its setter.
GG_FLATTEN JSValue Api::dispatch(JSContext* context, JSValueConst self, int count,
                                 JSValueConst* arguments, int slot) {
  Room& room = *static_cast<Room*>(JS_GetContextOpaque(context));
  // A copy, because a member may define more.
  const Binding binding = room.api.bindings_[static_cast<size_t>(slot / 2)];
  const Member& member = binding.member;
  const bool sets = slot % 2 != 0;
  const Misuse* misuse = nullptr;
  room.looked_outside = true;
  try {
    if (room.role != Role::game && (sets || member.kind == Member::Kind::command)) {
      throw Misuse(slip::bot_only_reads);
    }
    Call call(room, self, {arguments, static_cast<size_t>(count)}, binding.data);
    Value result = (sets ? member.set : member.call)(call);
    if (room.role == Role::game) {
      const Operations work = room.state->world.take_work();
      if (work != Operations()) room.budget.charge(work);
    }
    if ((sets || member.kind == Member::Kind::command) && api_observer.object != nullptr &&
        JS_VALUE_GET_PTR(self) == api_observer.object) [[unlikely]] {
      api_observer.on_write(api_observer.owner);
    }
    return result.release();
  } catch (const ScriptThrew&) {
    return JS_EXCEPTION;
  } catch (Misuse& error) {
    misuse = set_aside(std::move(error));
  }
  return throw_misuse(room, binding.owner, member.name, *misuse);
}

/// The flag for a member of the API on `object`.
int Api::listing_of(const Value& object) const {
  if (!room_->edition().hidden_members) return JS_PROP_ENUMERABLE;
  JS_HideMembers(object.get());
  return 0;
}

void Api::define(const Value& object, const char* owner, const Member& member, int data) {
  if (!room_->edition().includes(member.since)) return;
  JSContext* context = room_->context;
  const Uncharged uncharged(JS_GetRuntime(context), room_->edition());
  const int slot = 2 * static_cast<int>(bindings_.size());
  bindings_.push_back({.member = member, .owner = owner, .data = data});
  const auto function = [&](int which) {
    return JS_NewCFunctionMagic(context, dispatch, member.name, 0, JS_CFUNC_generic_magic, which);
  };
  const int listed = listing_of(object);
  const JSAtom name = JS_NewAtom(context, member.name);
  if (member.kind == Member::Kind::property) {
    JS_DefinePropertyGetSet(context, object.get(), name, function(slot),
                            member.set != nullptr ? function(slot + 1) : JS_UNDEFINED, listed);
  } else {
    JS_DefinePropertyValue(context, object.get(), name, function(slot),
                           JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE | listed);
  }
  JS_FreeAtom(context, name);
}

void Api::define(const Value& object, const char* owner, std::span<const Member> members,
                 int data) {
  for (const Member& member : members) define(object, owner, member, data);
}

Value Api::service(const char* name, std::span<const Member> members, int data) {
  Value result = room_->make.object();
  define(result, name, members, data);
  return result;
}

void Api::close(const char* name, const Value& object) {
  JS_PreventExtensions(room_->context, object.get());
  closed_.push_back({.name = name, .object = object});
}

void Api::set_global(const char* name, Value value) {
  close(name, value);
  const Value global = room_->make.wrap(JS_GetGlobalObject(room_->context));
  JS_DefinePropertyValueStr(room_->context, global.get(), name, value.release(),
                            JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE | listing_of(global));
}

const char* Api::name_of_service(JSValueConst object) const {
  for (const Closed& closed : closed_) {
    if (JS_VALUE_GET_PTR(closed.object.get()) == JS_VALUE_GET_PTR(object)) return closed.name;
  }
  return nullptr;
}

const Member* Api::member_of(JSValueConst function) const {
  const int slot = JS_PeekMagic(function, dispatch);
  return slot < 0 ? nullptr : &bindings_[static_cast<size_t>(slot / 2)].member;
}

std::string Api::name_of_member(JSValueConst function) const {
  const int slot = JS_PeekMagic(function, dispatch);
  if (slot < 0) return "";
  const Binding& binding = bindings_[static_cast<size_t>(slot / 2)];
  const std::string owner = binding.owner == nullptr ? "" : binding.owner;
  return (owner.empty() ? "" : owner + ".") + binding.member.name;
}

Reason::Texts Api::members_of(std::string_view service) const {
  Reason::Texts names;
  for (const Binding& binding : bindings_) {
    if (binding.owner == service) names.emplace_back(binding.member.name);
  }
  return names;
}

}  // namespace gg
