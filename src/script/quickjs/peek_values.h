// Part of quickjs.c: reads what a value is, and its text or its size. See peek.h.

#include "peek.h"

static BOOL js_is_typed_class(JSClassID id) {
  return id >= JS_CLASS_UINT8C_ARRAY && id <= JS_CLASS_FLOAT64_ARRAY;
}

JSKind JS_PeekKind(JSValueConst object) {
  const JSObject* p = JS_VALUE_GET_OBJ(object);
  switch (p->class_id) {
    case JS_CLASS_OBJECT: return p->unlisted ? JS_KIND_SERVICE : JS_KIND_PLAIN;
    case JS_CLASS_ARRAY: return JS_KIND_ARRAY;
    case JS_CLASS_ARGUMENTS:
    case JS_CLASS_MAPPED_ARGUMENTS: return JS_KIND_ARGUMENTS;
    case JS_CLASS_ERROR: return JS_KIND_ERROR;
    case JS_CLASS_NUMBER:
    case JS_CLASS_STRING:
    case JS_CLASS_BOOLEAN:
    case JS_CLASS_SYMBOL:
    case JS_CLASS_BIG_INT: return JS_KIND_BOXED;
    case JS_CLASS_DATE: return JS_KIND_DATE;
    case JS_CLASS_REGEXP: return JS_KIND_REGEXP;
    case JS_CLASS_BYTECODE_FUNCTION:
      return p->is_constructor && !p->u.func.function_bytecode->has_prototype ? JS_KIND_CLASS
                                                                              : JS_KIND_FUNCTION;
    case JS_CLASS_C_FUNCTION:
    case JS_CLASS_C_FUNCTION_DATA:
    case JS_CLASS_BOUND_FUNCTION:
    case JS_CLASS_GENERATOR_FUNCTION:
    case JS_CLASS_ASYNC_FUNCTION:
    case JS_CLASS_ASYNC_GENERATOR_FUNCTION:
    case JS_CLASS_PROMISE_RESOLVE_FUNCTION:
    case JS_CLASS_PROMISE_REJECT_FUNCTION: return JS_KIND_FUNCTION;
    case JS_CLASS_ARRAY_BUFFER:
    case JS_CLASS_SHARED_ARRAY_BUFFER: return JS_KIND_BUFFER;
    case JS_CLASS_DATAVIEW: return JS_KIND_DATA_VIEW;
    case JS_CLASS_MAP: return JS_KIND_MAP;
    case JS_CLASS_SET: return JS_KIND_SET;
    case JS_CLASS_WEAKMAP:
    case JS_CLASS_WEAKSET: return JS_KIND_WEAK;
    case JS_CLASS_MAP_ITERATOR: return JS_KIND_MAP_ITERATOR;
    case JS_CLASS_SET_ITERATOR: return JS_KIND_SET_ITERATOR;
    case JS_CLASS_PROXY: return JS_KIND_PROXY;
    case JS_CLASS_PROMISE: return JS_KIND_PROMISE;
    default:
      if (js_is_typed_class(p->class_id)) return JS_KIND_TYPED_ARRAY;
      return p->class_id >= JS_CLASS_INIT_COUNT ? JS_KIND_HANDLE : JS_KIND_OTHER;
  }
}

/// The index, the string or the symbol that an atom stands for.
static JSValue js_peek_atom(JSRuntime* rt, JSAtom atom) {
  if (__JS_AtomIsTaggedInt(atom)) return JS_MKVAL(JS_TAG_INT, __JS_AtomToUInt32(atom));
  if (atom == JS_ATOM_NULL) atom = JS_ATOM_empty_string;
  JSAtomStruct* name = rt->atom_array[atom];
  return JS_MKPTR(name->atom_type == JS_ATOM_TYPE_STRING ? JS_TAG_STRING : JS_TAG_SYMBOL, name);
}

JSValue JS_PeekClassName(JSContext* ctx, JSValueConst object) {
  return js_peek_atom(ctx->rt, ctx->rt->class_array[JS_VALUE_GET_OBJ(object)->class_id].class_name);
}

static BOOL js_is_field(const JSShapeProperty* prs) {
  return prs->atom != JS_ATOM_NULL &&
         (prs->flags & (JS_PROP_TMASK | JS_PROP_ENUMERABLE)) == JS_PROP_ENUMERABLE;
}

uint32_t JS_PeekSize(JSValueConst object) {
  const JSObject* p = JS_VALUE_GET_OBJ(object);
  const JSKind kind = JS_PeekKind(object);
  if (js_class_has_bytecode(p->class_id)) return p->u.func.function_bytecode->closure_var_count;
  if (kind == JS_KIND_MAP || kind == JS_KIND_SET) return p->u.map_state->record_count;
  if (kind == JS_KIND_BUFFER) return p->u.array_buffer->byte_length;
  if (p->fast_array) return p->u.array.count;
  uint32_t count = 0;
  for (int i = 0; i < p->shape->prop_count; i++) count += js_is_field(&p->shape->prop[i]);
  return count;
}

uint32_t JS_PeekItems(JSValueConst object) {
  const JSObject* p = JS_VALUE_GET_OBJ(object);
  return p->fast_array ? p->u.array.count : 0;
}

/// Not through `find_own_property`, which counts its work.
JSValue JS_PeekOwn(JSValueConst object, JSAtom atom) {
  const JSObject* p = JS_VALUE_GET_OBJ(object);
  const JSShapeProperty* props = p->shape->prop;
  uint32_t h = prop_hash_end(p->shape)[-(intptr_t)(atom & p->shape->prop_hash_mask) - 1];
  while (h && props[h - 1].atom != atom) h = props[h - 1].hash_next;
  return h && !(props[h - 1].flags & JS_PROP_TMASK) ? p->prop[h - 1].u.value : JS_UNDEFINED;
}

int JS_PeekFields(JSRuntime* rt, JSValueConst object, JSValue* keys, JSValue* values, int max) {
  const JSObject* p = JS_VALUE_GET_OBJ(object);
  if (p->class_id != JS_CLASS_OBJECT) return 0;
  int count = 0;
  for (int i = 0; i < p->shape->prop_count && i < max; i++) {
    if (!js_is_field(&p->shape->prop[i])) continue;
    const JSValue key = js_peek_atom(rt, p->shape->prop[i].atom);
    if (JS_VALUE_GET_TAG(key) != JS_TAG_STRING) continue;
    keys[count] = key;
    values[count++] = p->prop[i].u.value;
  }
  return count;
}

uint32_t JS_PeekLength(JSValueConst text) {
  return JS_VALUE_GET_TAG(text) == JS_TAG_STRING_ROPE ? JS_VALUE_GET_STRING_ROPE(text)->len
                                                      : JS_VALUE_GET_STRING(text)->len;
}

/// It recurses only as deep as a rope, which the engine keeps balanced.
int JS_PeekTextFrom(JSValueConst text, uint32_t from, uint16_t* units, int max) {
  int count = 0;
  if (JS_VALUE_GET_TAG(text) == JS_TAG_STRING_ROPE) {
    const JSStringRope* rope = JS_VALUE_GET_STRING_ROPE(text);
    const uint32_t left = JS_PeekLength(rope->left);
    if (from < left) count = JS_PeekTextFrom(rope->left, from, units, max);
    if (count == max) return max;
    return count + JS_PeekTextFrom(rope->right, from + count - left, units + count, max - count);
  }
  const JSString* string = JS_VALUE_GET_STRING(text);
  for (; count < max && from + count < string->len; count++) {
    units[count] = string_get(string, from + count);
  }
  return count;
}

JS_BOOL JS_PeekHalves(JSValueConst text, JSValue halves[2]) {
  if (JS_VALUE_GET_TAG(text) != JS_TAG_STRING_ROPE) return FALSE;
  halves[0] = JS_VALUE_GET_STRING_ROPE(text)->left;
  halves[1] = JS_VALUE_GET_STRING_ROPE(text)->right;
  return TRUE;
}

uint32_t JS_PeekKeyHash(JSValueConst key) {
  if (JS_VALUE_GET_TAG(key) == JS_TAG_INT) return JS_VALUE_GET_INT(key);
  const JSString* name = JS_VALUE_GET_STRING(key);
  return JS_IsSymbol(key) ? hash_string(name, 0) : name->hash;
}

JS_BOOL JS_PeekIsPrivate(JSValueConst key) {
  if (!JS_IsSymbol(key)) return FALSE;
  const JSAtomStruct* name = JS_VALUE_GET_PTR(key);
  return name->atom_type == JS_ATOM_TYPE_SYMBOL && name->hash == JS_ATOM_HASH_PRIVATE;
}

uint32_t JS_PeekLimb(JSValueConst big, uint32_t index, uint32_t* limb) {
  if (JS_VALUE_GET_TAG(big) == JS_TAG_SHORT_BIG_INT) {
    *limb = JS_VALUE_GET_SHORT_BIG_INT(big);
    return 1;
  }
  const JSBigInt* p = JS_VALUE_GET_PTR(big);
  *limb = p->tab[index];
  return p->len;
}
