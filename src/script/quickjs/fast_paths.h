// Part of quickjs.c: reads numbers, fields and elements without leaving the interpreter's loop.

/// FALSE unless 'v' is a number.
static force_inline BOOL js_peek_number(double* pd, JSValueConst v) {
  if (JS_TAG_IS_FLOAT64(JS_VALUE_GET_TAG(v)))
    *pd = JS_VALUE_GET_FLOAT64(v);
  else if (JS_VALUE_GET_TAG(v) == JS_TAG_INT)
    *pd = JS_VALUE_GET_INT(v);
  else
    return FALSE;
  return TRUE;
}

/// JS_GetProperty(), inline for data properties of ordinary objects and their prototypes.
static force_inline JSValue js_get_field(JSContext* ctx, JSValueConst obj, JSAtom atom) {
  if (likely(JS_VALUE_GET_TAG(obj) == JS_TAG_OBJECT)) {
    JSObject* p = JS_VALUE_GET_OBJ(obj);
    int links = 0;
    do {
      JSProperty* pr;
      JSShapeProperty* prs = find_own_property(&pr, p, atom);
      if (prs) {
        if (likely(!(prs->flags & JS_PROP_TMASK))) return JS_DupValue(ctx, pr->u.value);
        if ((prs->flags & JS_PROP_TMASK) != JS_PROP_GETSET || !pr->u.getset.getter) break;
        return JS_CallFree(ctx, JS_DupValue(ctx, JS_MKPTR(JS_TAG_OBJECT, pr->u.getset.getter)), obj,
                           0, NULL);
      }
    } while (!p->is_exotic && ++links < 6 && (p = p->shape->proto));
  }
  return JS_GetProperty(ctx, obj, atom);
}

/// The own, writable data property 'atom' of 'obj', or NULL.
static force_inline JSValue* js_writable_field(JSContext* ctx, JSValueConst obj, JSAtom atom) {
  JSProperty* pr;
  JSShapeProperty* prs;

  if (unlikely(JS_VALUE_GET_TAG(obj) != JS_TAG_OBJECT)) return NULL;
  prs = find_own_property(&pr, JS_VALUE_GET_OBJ(obj), atom);
  if (!prs ||
      (prs->flags & (JS_PROP_TMASK | JS_PROP_WRITABLE | JS_PROP_LENGTH)) != JS_PROP_WRITABLE)
    return NULL;
  return &pr->u.value;
}

/// The element 'index' of the fast array 'obj', or NULL.
static force_inline JSValue* js_fast_element(JSValueConst obj, JSValueConst index) {
  JSObject* p;

  if (JS_VALUE_GET_TAG(obj) != JS_TAG_OBJECT || JS_VALUE_GET_TAG(index) != JS_TAG_INT) return NULL;
  p = JS_VALUE_GET_OBJ(obj);
  if (p->class_id != JS_CLASS_ARRAY || (uint32_t)JS_VALUE_GET_INT(index) >= p->u.array.count)
    return NULL;
  return &p->u.array.u.values[JS_VALUE_GET_INT(index)];
}
