// Part of quickjs.c: makes and frees ordinary objects and arrays with the least work. Such an
// object has its properties in its own block, until they outgrow it.

static force_inline BOOL js_has_properties_inside(const JSObject* p) {
  return p->prop == (const JSProperty*)(p + 1);
}

/// Room for `size` properties, with the present ones in it.
static JSProperty* js_resize_properties_of(JSContext* ctx, const JSObject* p, uint32_t size) {
  if (!js_has_properties_inside(p)) return js_realloc(ctx, p->prop, sizeof(JSProperty) * size);
  JSProperty* moved = js_malloc(ctx, sizeof(JSProperty) * size);
  for (int i = 0; i < p->shape->prop_count; i++) moved[i] = p->prop[i];
  return moved;
}

/// An object of a known shape, free of charge. The caller gives it its properties at once.
static force_inline JSObject* js_new_plain_object(JSRuntime* rt, JSShape* sh, int class_id) {
  sh->header.ref_count++;
  if (unlikely(rt->malloc_state.malloc_size > rt->malloc_gc_threshold))
    js_trigger_gc(rt, sizeof(JSObject));
  JSObject* p = js_malloc_rt(rt, sizeof(JSObject) + sizeof(JSProperty) * sh->prop_size);
  *p = (JSObject){.__gc_ref_count = 1,
                  .extensible = TRUE,
                  .class_id = class_id,
                  .shape = sh,
                  .prop = (JSProperty*)(p + 1)};
  __list_add(&p->header.link, rt->gc_obj_list.prev, &rt->gc_obj_list);
  return p;
}

/// An empty array, free of charge.
static force_inline JSObject* js_new_plain_array(JSContext* ctx) {
  JSObject* p = js_new_plain_object(ctx->rt, ctx->array_shape, JS_CLASS_ARRAY);
  p->is_exotic = p->fast_array = TRUE;
  p->prop[0].u.value = JS_NewInt32(ctx, 0);
  p->u.array.u.values = NULL;
  p->u.array.count = p->u.array.u1.size = 0;
  return p;
}

static force_inline void js_release(JSRuntime* rt, JSValue value) {
  if (JS_VALUE_HAS_REF_COUNT(value) &&
      --((JSRefCountHeader*)JS_VALUE_GET_PTR(value))->ref_count <= 0)
    __JS_FreeValueRT(rt, value);
}

static void free_property(JSRuntime* rt, JSProperty* pr, int prop_flags);

/// As free_object() does outside a collection. FALSE if it is of a kind that needs more.
static force_inline BOOL js_free_plainly(JSRuntime* rt, JSGCObjectHeader* header) {
  JSObject* p = (JSObject*)header;
  if (header->gc_obj_type != JS_GC_OBJ_TYPE_JS_OBJECT || p->class_id > JS_CLASS_ARRAY ||
      p->weakref_count != 0)
    return FALSE;
  JSShape* sh = p->shape;
  header->link.prev->next = header->link.next;
  header->link.next->prev = header->link.prev;
  for (int i = 0; i < sh->prop_count; i++) {
    if (unlikely(sh->prop[i].flags & JS_PROP_TMASK))
      free_property(rt, &p->prop[i], sh->prop[i].flags);
    else
      js_release(rt, p->prop[i].u.value);
  }
  if (p->class_id == JS_CLASS_ARRAY && p->u.array.u.values) {
    for (uint32_t i = 0; i < p->u.array.count; i++) js_release(rt, p->u.array.u.values[i]);
    js_free_rt(rt, p->u.array.u.values);
  }
  if (!js_has_properties_inside(p)) js_free_rt(rt, p->prop);
  js_free_rt(rt, p);
  if (unlikely(--sh->header.ref_count <= 0)) js_free_shape0(rt, sh);
  return TRUE;
}
