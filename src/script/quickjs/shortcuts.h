// Part of quickjs.c: short ways through what games do most. Each has the result and the charges of
// the general code that it stands before, and leaves to it whatever is unusual.

static force_inline BOOL js_is_typed_element(JSValueConst obj, JSValueConst index) {
  if (!JS_IsObject(obj) || JS_VALUE_GET_TAG(index) != JS_TAG_INT) return FALSE;
  const JSObject* p = JS_VALUE_GET_OBJ(obj);
  return p->class_id >= JS_CLASS_UINT8C_ARRAY && p->class_id <= JS_CLASS_FLOAT64_ARRAY &&
         p->class_id != JS_CLASS_BIG_INT64_ARRAY && p->class_id != JS_CLASS_BIG_UINT64_ARRAY &&
         (uint32_t)JS_VALUE_GET_INT(index) < p->u.array.count;
}

/// Calls a built-in or a member of the API. FALSE if it is of a kind that needs more.
static force_inline BOOL js_call_plainly(JSContext* ctx, JSValueConst function, JSValueConst self,
                                         int argc, JSValue* argv, JSValue* result) {
  if (!JS_IsObject(function)) return FALSE;
  JSObject* p = JS_VALUE_GET_OBJ(function);
  if (p->class_id != JS_CLASS_C_FUNCTION || argc < p->u.cfunc.length) return FALSE;
  const JSCFunctionType code = p->u.cfunc.c_function;
  const int kind = p->u.cfunc.cproto;
  if (kind != JS_CFUNC_generic_magic && kind != JS_CFUNC_generic) {
    double number;
    if (kind != JS_CFUNC_f_f || !js_peek_number(&number, argv[0]) || !(fabs(number) <= 1e15)) {
      return FALSE;
    }
    *result = JS_NewFloat64(ctx, code.f_f(number));
    return TRUE;
  }
  JSRuntime* rt = ctx->rt;
  JSStackFrame frame;
  frame.prev_frame = rt->current_stack_frame;
  frame.js_mode = 0;
  frame.cur_func = function;
  frame.arg_count = argc;
  frame.arg_buf = argv;
  rt->current_stack_frame = &frame;
  *result = kind == JS_CFUNC_generic
                ? code.generic(p->u.cfunc.realm, self, argc, argv)
                : code.generic_magic(p->u.cfunc.realm, self, argc, argv, p->u.cfunc.magic);
  rt->current_stack_frame = frame.prev_frame;
  return TRUE;
}

/// Makes an empty object a copy of another, if that has the shape which it would come to have.
static BOOL js_take_shape(JSContext* ctx, JSObject* to, JSObject* from) {
  JSShape *old = to->shape, *sh = from->shape;
  if (old->prop_count != 0 || !to->extensible || !sh->is_hashed || sh->proto != old->proto)
    return FALSE;
  for (int i = 0; i < sh->prop_count; i++) {
    if (sh->prop[i].flags != JS_PROP_C_W_E) return FALSE;
  }
  if (sh->prop_size > old->prop_size) to->prop = js_resize_properties_of(ctx, to, sh->prop_size);
  for (int i = 0; i < sh->prop_count; i++)
    to->prop[i].u.value = JS_DupValue(ctx, from->prop[i].u.value);
  to->shape = js_dup_shape(sh);
  js_free_shape(ctx->rt, old);
  return TRUE;
}

/// Whether a property is an enumerable value, under a text that cannot be an index.
static force_inline BOOL js_is_ordinary_field(const JSRuntime* rt, const JSShapeProperty* prs) {
  if (prs->atom == JS_ATOM_NULL || __JS_AtomIsTaggedInt(prs->atom) ||
      (prs->flags & (JS_PROP_TMASK | JS_PROP_ENUMERABLE)) != JS_PROP_ENUMERABLE)
    return FALSE;
  const JSAtomStruct* name = rt->atom_array[prs->atom];
  return name->atom_type == JS_ATOM_TYPE_STRING && (name->len == 0 || !is_num(string_get(name, 0)));
}

/// `{...source}`, if all that it holds are values under ordinary names. FALSE if it did nothing.
static BOOL js_spread_plainly(JSContext* ctx, JSValueConst target, JSValueConst source) {
  if (!JS_IsObject(source) || !JS_IsObject(target)) return FALSE;
  JSObject* from = JS_VALUE_GET_OBJ(source);
  JSObject* to = JS_VALUE_GET_OBJ(target);
  if (from->is_exotic || to->class_id != JS_CLASS_OBJECT || to == from) return FALSE;
  const int count = from->shape->prop_count;
  const JSShapeProperty* names = get_shape_prop(from->shape);
  for (int i = 0; i < count; i++) {
    if (!js_is_ordinary_field(ctx->rt, &names[i])) return FALSE;
  }
  js_charge(ctx, (ctx->rt->charged_ctx ? 4 : 5) * (int64_t)count);
  js_toil(ctx->rt, 4 * (int64_t)count);
  if (js_take_shape(ctx, to, from)) return TRUE;
  for (int i = 0; i < count; i++) {
    JS_DefinePropertyValue(ctx, target, names[i].atom, JS_DupValue(ctx, from->prop[i].u.value),
                           JS_PROP_C_W_E);
  }
  return TRUE;
}

/// One turn of `for (const value of array)`: the next value, or NULL.
static force_inline JSValue* js_next_in_array(JSValueConst iterator, JSValueConst next) {
  if (!JS_IsObject(iterator) || !JS_IsObject(next)) return NULL;
  const JSObject* p = JS_VALUE_GET_OBJ(iterator);
  const JSObject* method = JS_VALUE_GET_OBJ(next);
  if (p->class_id != JS_CLASS_ARRAY_ITERATOR || method->class_id != JS_CLASS_C_FUNCTION ||
      method->u.cfunc.c_function.iterator_next != js_array_iterator_next) {
    return NULL;
  }
  JSArrayIteratorData* place = p->u.array_iterator_data;
  if (place->kind != JS_ITERATOR_KIND_VALUE) return NULL;
  JSValue* value = js_fast_element(place->obj, JS_MKVAL(JS_TAG_INT, place->idx));
  if (value) place->idx++;
  return value;
}

/// A global that is a plain value, such as `Math`, or NULL.
static force_inline JSValue* js_plain_global(JSContext* ctx, JSAtom name) {
  if (JS_VALUE_GET_OBJ(ctx->global_var_obj)->shape->prop_count != 0) return NULL;
  return js_writable_field(ctx, ctx->global_obj, name);
}

/// The setter that an object has from its own prototype, as a piece has, or NULL.
static force_inline JSObject* js_inherited_setter(JSContext* ctx, JSValueConst obj, JSAtom name) {
  if (!JS_IsObject(obj)) return NULL;
  JSObject* p = JS_VALUE_GET_OBJ(obj);
  JSProperty* property;
  if (p->is_exotic || !p->shape->proto || find_own_property(&property, p, name)) return NULL;
  const JSShapeProperty* found = find_own_property(&property, p->shape->proto, name);
  return found && (found->flags & JS_PROP_TMASK) == JS_PROP_GETSET ? property->u.getset.setter
                                                                   : NULL;
}

/// `obj.name = value`, which takes the value. Negative if it threw.
static force_inline int js_put_field(JSContext* ctx, JSValueConst obj, JSAtom name, JSValue value) {
  JSValue* field = js_writable_field(ctx, obj, name);
  if (field) {
    set_value(ctx, field, value);
    return TRUE;
  }
  JSObject* setter = js_inherited_setter(ctx, obj, name);
  return setter ? call_setter(ctx, setter, obj, value, JS_PROP_THROW_STRICT)
                : JS_SetPropertyInternal(ctx, obj, name, value, obj, JS_PROP_THROW_STRICT);
}

/// A short template of Latin-1 texts and integers, in one allocation. Undefined if it is not one.
static JSValue js_concat_plainly(JSContext* ctx, JSValueConst first, int count,
                                 JSValueConst* rest) {
  enum { FREE_OF_CHARGE = 128, LONGEST_INTEGER = 12 };
  char text[FREE_OF_CHARGE + LONGEST_INTEGER];
  size_t length = 0;
  for (int i = -1; i < count; i++) {
    const JSValueConst part = i < 0 ? first : rest[i];
    if (JS_VALUE_GET_TAG(part) == JS_TAG_INT) {
      length += i32toa(text + length, JS_VALUE_GET_INT(part));
    } else if (JS_VALUE_GET_TAG(part) == JS_TAG_STRING) {
      const JSString* string = JS_VALUE_GET_STRING(part);
      if (string->is_wide_char || length + string->len >= FREE_OF_CHARGE) return JS_UNDEFINED;
      for (uint32_t at = 0; at < string->len; at++) text[length++] = string->u.str8[at];
    } else {
      return JS_UNDEFINED;
    }
    if (length >= FREE_OF_CHARGE) return JS_UNDEFINED;
  }
  return js_new_string8_len(ctx, text, length);
}
