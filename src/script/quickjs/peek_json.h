// Part of quickjs.c: writes as JSON a value that is only plain data. See peek.h.

#include "peek.h"

/// Within these, the general way meets no limit and pays for no link.
enum { JS_PEEKED_JSON_DEPTH = 8, JS_PEEKED_JSON_PROTOTYPES = 4 };

static force_inline BOOL js_json_put(JSPeekedJson* json, char letter) {
  if (json->size == sizeof json->text) return FALSE;
  json->text[json->size++] = letter;
  return TRUE;
}

static BOOL js_json_put_word(JSPeekedJson* json, const char* word) {
  const uint32_t start = json->size;
  for (; *word; word++) {
    if (!js_json_put(json, *word)) return FALSE;
  }
  json->operations += (json->size - start) / 4;
  return TRUE;
}

static BOOL js_json_put_text(JSPeekedJson* json, const JSString* text) {
  if (text->is_wide_char || !js_json_put(json, '"')) return FALSE;
  for (uint32_t i = 0; i < text->len; i++) {
    const uint8_t letter = text->u.str8[i];
    const BOOL stands_for_itself =
        letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    if (!stands_for_itself || !js_json_put(json, letter)) return FALSE;
  }
  json->operations += text->len / 4;
  return js_json_put(json, '"');
}

static BOOL js_lacks_to_json(JSRuntime* rt, JSObject* p) {
  JSProperty* pr;
  for (int links = 0; p; p = p->shape->proto) {
    if (links++ > JS_PEEKED_JSON_PROTOTYPES || p->class_id > JS_CLASS_ARRAY || p->unlisted ||
        (find_own_property)(rt, &pr, p, JS_ATOM_toJSON))
      return FALSE;
  }
  return TRUE;
}

static BOOL js_json_put_value(JSRuntime* rt, JSPeekedJson* json, JSValueConst value, int depth);

static BOOL js_json_put_items(JSRuntime* rt, JSPeekedJson* json, const JSObject* p, int depth) {
  if (!js_is_dense_array(p) || p->shape->prop_count != 1 || !js_json_put(json, '[')) return FALSE;
  for (uint32_t i = 0; i < p->u.array.count; i++) {
    if (i > 0 && !js_json_put(json, ',')) return FALSE;
    if (!js_json_put_value(rt, json, p->u.array.u.values[i], depth)) return FALSE;
  }
  json->operations += p->u.array.count;
  return js_json_put(json, ']');
}

static BOOL js_json_put_fields(JSRuntime* rt, JSPeekedJson* json, const JSObject* p, int depth) {
  if (!js_json_put(json, '{')) return FALSE;
  for (int i = 0; i < p->shape->prop_count; i++) {
    const JSShapeProperty* prs = &p->shape->prop[i];
    if (!js_is_ordinary_field(rt, prs) || (i > 0 && !js_json_put(json, ','))) return FALSE;
    if (!js_json_put_text(json, rt->atom_array[prs->atom]) || !js_json_put(json, ':') ||
        !js_json_put_value(rt, json, p->prop[i].u.value, depth))
      return FALSE;
  }
  json->items += p->shape->prop_count;
  json->operations += 4 * p->shape->prop_count;
  return js_json_put(json, '}');
}

static BOOL js_json_put_value(JSRuntime* rt, JSPeekedJson* json, JSValueConst value, int depth) {
  char digits[sizeof "-2147483648"];

  json->items++;
  switch (JS_VALUE_GET_TAG(value)) {
    case JS_TAG_NULL: return js_json_put_word(json, "null");
    case JS_TAG_BOOL: return js_json_put_word(json, JS_VALUE_GET_BOOL(value) ? "true" : "false");
    case JS_TAG_STRING: return js_json_put_text(json, JS_VALUE_GET_STRING(value));
    case JS_TAG_INT:
      digits[i32toa(digits, JS_VALUE_GET_INT(value))] = '\0';
      return js_json_put_word(json, digits);
    case JS_TAG_OBJECT: break;
    default: return FALSE;
  }
  JSObject* p = JS_VALUE_GET_OBJ(value);
  if (depth == JS_PEEKED_JSON_DEPTH || !js_lacks_to_json(rt, p)) return FALSE;
  return p->class_id == JS_CLASS_ARRAY ? js_json_put_items(rt, json, p, depth + 1)
                                       : js_json_put_fields(rt, json, p, depth + 1);
}

JS_BOOL JS_PeekJson(JSRuntime* rt, JSValueConst value, JSPeekedJson* json) {
  json->size = json->items = json->operations = 0;
  return js_json_put_value(rt, json, value, 0);
}
