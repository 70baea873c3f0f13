#include "script/room/value.hpp"

namespace gg {

String Value::text() const {
  // One that was never set has no context.
  if (undefined()) return "undefined";
  size_t size = 0;
  const char* bytes = JS_ToCStringLen(context_, &size, value_);
  if (bytes == nullptr) throw ScriptThrew{};
  String result(bytes, size);
  JS_FreeCString(context_, bytes);
  return result;
}

const Value& Value::set(const char* key, Value value) const {
  checked(JS_DefinePropertyValueStr(context_, value_, key, value.release(), JS_PROP_C_W_E));
  return *this;
}

void Value::set(size_t index, Value value) const {
  checked(JS_DefinePropertyValueUint32(context_, value_, static_cast<uint32_t>(index),
                                       value.release(), JS_PROP_C_W_E));
}

}  // namespace gg
