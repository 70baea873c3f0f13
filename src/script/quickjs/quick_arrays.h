// Part of quickjs.c: short ways for ordinary arrays. As those of shortcuts.h, each has the result
// and the charges of the general code.

static JSValue js_get_this(JSContext* ctx, JSValueConst this_val);

/// An array with no holes, not even at its end.
static force_inline BOOL js_is_dense_array(const JSObject* p) {
  return p->class_id == JS_CLASS_ARRAY && p->fast_array &&
         JS_VALUE_GET_TAG(p->prop[0].u.value) == JS_TAG_INT &&
         (uint32_t)JS_VALUE_GET_INT(p->prop[0].u.value) == p->u.array.count;
}

/// Whether an element that is set just after the last is simply added.
static force_inline BOOL js_grows_plainly(const JSObject* p) {
  if (p->class_id != JS_CLASS_ARRAY || !p->fast_array || !p->extensible ||
      !(p->shape->prop[0].flags & JS_PROP_WRITABLE))
    return FALSE;
  const JSObject* arrays = p->shape->proto;
  if (!arrays || arrays->class_id != JS_CLASS_ARRAY || !arrays->fast_array) return FALSE;
  const JSObject* objects = arrays->shape->proto;
  return objects && objects->class_id == JS_CLASS_OBJECT &&
         !objects->shape->has_small_array_index && !objects->shape->proto;
}

/// Whether `push` only adds an element.
static JS_BOOL js_appends_plainly(void* array) {
  return js_is_dense_array(array) && js_grows_plainly(array);
}

/// A built-in is made at its first use in each match. Meeting one before that says nothing about
/// what an instruction usually meets.
static BOOL js_met_lazy_property;

/// The object in an own data property, or NULL.
static force_inline JSObject* js_own_object(JSContext* ctx, JSObject* p, JSAtom name) {
  JSProperty* pr;
  const JSShapeProperty* prs = find_own_property(&pr, p, name);
  if (unlikely(prs && (prs->flags & JS_PROP_TMASK) == JS_PROP_AUTOINIT))
    js_met_lazy_property = TRUE;
  return prs && !(prs->flags & JS_PROP_TMASK) && JS_IsObject(pr->u.value)
             ? JS_VALUE_GET_OBJ(pr->u.value)
             : NULL;
}

/// Whether `for (const value of array)` only walks its elements.
static JS_BOOL js_iterates_plainly(JSContext* ctx, void* array) {
  JSObject* arrays = JS_VALUE_GET_OBJ(ctx->class_proto[JS_CLASS_ARRAY]);
  JSObject* iterators = JS_VALUE_GET_OBJ(ctx->class_proto[JS_CLASS_ARRAY_ITERATOR]);
  const JSObject* p = array;

  if (p != arrays && (p->class_id != JS_CLASS_ARRAY || p->shape != ctx->array_shape)) return FALSE;
  if (js_own_object(ctx, arrays, JS_ATOM_Symbol_iterator) !=
      JS_VALUE_GET_OBJ(ctx->array_proto_values))
    return FALSE;
  JSObject* next = js_own_object(ctx, iterators, JS_ATOM_next);
  if (!next || next->class_id != JS_CLASS_C_FUNCTION ||
      next->u.cfunc.c_function.iterator_next != js_array_iterator_next)
    return FALSE;
  // An exit from compiled code needs it, whatever becomes of the prototype.
  if (!JS_IsObject(ctx->rt->array_next))
    ctx->rt->array_next = JS_DupValue(ctx, JS_MKPTR(JS_TAG_OBJECT, next));
  return TRUE;
}

/// Charges for work that calls built-ins, if no limit and no observer could show that it does not.
static force_inline BOOL js_charge_unseen(JSRuntime* rt, int64_t operations) {
  enum { MOST_LEVELS = 4 };
  if (rt->budget < operations || rt->depth + MOST_LEVELS > rt->max_depth || rt->call_observer)
    return FALSE;
  rt->budget -= operations;
  return TRUE;
}

/// Makes the elements up to `count` exist. The caller gives them their values at once.
static JSValue* js_lengthen(JSContext* ctx, JSObject* p, uint32_t count) {
  const uint32_t before = p->u.array.count;
  if (count > p->u.array.u1.size) expand_fast_array(ctx, p, count);
  p->u.array.count = count;
  p->prop[0].u.value = JS_NewInt32(ctx, count);
  return p->u.array.u.values + before;
}

/// `[...array]`, on the operands of OP_append. FALSE if it did nothing.
static BOOL js_spread_array_plainly(JSContext* ctx, JSValue* sp) {
  if (!JS_IsObject(sp[-1])) return FALSE;
  JSObject *to = JS_VALUE_GET_OBJ(sp[-3]), *from = JS_VALUE_GET_OBJ(sp[-1]);
  if (!js_is_dense_array(from) || !js_is_dense_array(to) || !js_iterates_plainly(ctx, from))
    return FALSE;
  const uint32_t count = from->u.array.count;
  if (!js_same_bits(sp[-2], JS_NewInt32(ctx, to->u.array.count)) ||
      !js_charge_unseen(ctx->rt, 1 + JS_OBJECT_COST + 2 * (int64_t)count))
    return FALSE;
  // One more element usually follows.
  if (to->u.array.count + count > to->u.array.u1.size)
    expand_fast_array(ctx, to, to->u.array.count + count + 1);
  JSValue* added = js_lengthen(ctx, to, to->u.array.count + count);
  for (uint32_t i = 0; i < count; i++) added[i] = JS_DupValue(ctx, from->u.array.u.values[i]);
  sp[-2] = JS_NewInt32(ctx, to->u.array.count);
  return TRUE;
}

/// `new Array(length).fill(value)`. FALSE if it did nothing.
static BOOL js_fill_plainly(JSContext* ctx, JSObject* p, int64_t length, JSValueConst value) {
  if (!js_grows_plainly(p) || p->u.array.count != 0 || length >= JS_UNALLOCATABLE_COUNT ||
      !js_same_bits(p->prop[0].u.value, JS_NewInt32(ctx, length)) ||
      !js_charge_unseen(ctx->rt, length))
    return FALSE;
  JSValue* added = js_lengthen(ctx, p, length);
  for (int64_t i = 0; i < length; i++) added[i] = JS_DupValue(ctx, value);
  return TRUE;
}

/// Whether `map`, `filter` and their kin make an ordinary array for their result.
static JS_BOOL js_has_plain_species(JSContext* ctx, void* array) {
  JSObject* constructor = JS_VALUE_GET_OBJ(ctx->array_ctor);
  const JSObject* p = array;
  JSProperty* pr;

  if (p->class_id != JS_CLASS_ARRAY || p->shape != ctx->array_shape ||
      js_own_object(ctx, p->shape->proto, JS_ATOM_constructor) != constructor)
    return FALSE;
  const JSShapeProperty* prs = find_own_property(&pr, constructor, JS_ATOM_Symbol_species);
  if (!prs || (prs->flags & JS_PROP_TMASK) != JS_PROP_GETSET) return FALSE;
  const JSObject* getter = pr->u.getset.getter;
  return getter && getter->class_id == JS_CLASS_C_FUNCTION &&
         getter->u.cfunc.c_function.getter == js_get_this;
}

/// That array, or NULL.
static JSObject* js_species_plainly(JSContext* ctx, JSValueConst array, JSValueConst length) {
  if (!JS_IsObject(array) || JS_VALUE_GET_TAG(length) != JS_TAG_INT ||
      JS_VALUE_GET_INT(length) < 0 || !js_has_plain_species(ctx, JS_VALUE_GET_OBJ(array)) ||
      !js_charge_unseen(ctx->rt, JS_SPECIES_COST + JS_OBJECT_COST))
    return NULL;
  JSObject* result = js_new_plain_array(ctx);
  result->prop[0].u.value = length;
  return result;
}
