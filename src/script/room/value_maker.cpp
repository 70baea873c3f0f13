#include "script/room/value_maker.hpp"

namespace gg {

ValueMaker::ValueMaker(JSContext* context, const Budget& budget)
    : context_(context),
      budget_(&budget),
      freeze_(wrap(JS_GetGlobalObject(context))["Object"]["freeze"]) {
  for (const Handle kind : {Handle::piece, Handle::joint, Handle::listener, Handle::group,
                            Handle::loop, Handle::flow}) {
    JSClassDef definition{};
    definition.class_name = "Object";
    JS_NewClass(JS_GetRuntime(context), static_cast<JSClassID>(kind), &definition);
  }
}

Value ValueMaker::text(std::string_view value) const {
  budget_->charge(Cost::text + Cost::text_bytes.times(value));
  return wrap(JS_NewStringLen(context_, value.data(), value.size()));
}

Value ValueMaker::point(Point value) const {
  return object().set("x", number(value.x)).set("y", number(value.y));
}

Value ValueMaker::frozen(Value value) const {
  JSValueConst argument = value.get();
  (void)wrap(JS_Call(context_, freeze_.get(), JS_UNDEFINED, 1, &argument));
  return value;
}

Value ValueMaker::parse(const String& json) const {
  budget_->charge(Cost::json_byte.times(json));
  return wrap(JS_ParseJSON(context_, json.c_str(), json.size(), "json"));
}

Value ValueMaker::handle(Handle kind, const Value& prototype, Id id) const {
  Value result =
      wrap(JS_NewObjectProtoClass(context_, prototype.get(), static_cast<JSClassID>(kind)));
  JS_SetOpaque(result.get(), reinterpret_cast<void*>(uintptr_t{id}));  // NOLINT(*-no-int-to-ptr)
  return result;
}

Value ValueMaker::promise(Value& resolve) const {
  std::array<JSValue, 2> functions{};
  Value result = wrap(JS_NewPromiseCapability(context_, functions.data()));
  resolve = wrap(functions[0]);
  JS_FreeValue(context_, functions[1]);
  return result;
}

}  // namespace gg
