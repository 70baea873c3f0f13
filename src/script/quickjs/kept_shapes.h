// Part of quickjs.c: holds the latest shapes, so that the next object like the last finds them.

static void js_keep_shape(JSRuntime* rt, JSShape* sh) {
  JSShape* old = rt->kept_shapes[rt->next_kept_shape];
  rt->kept_shapes[rt->next_kept_shape++] = sh ? js_dup_shape(sh) : NULL;
  if (old) js_free_shape(rt, old);
}

/// `plan` is the address of anything that stands for one list of names and flags.
static force_inline JSPlannedShape* js_place_of_plan(JSRuntime* rt, const void* plan,
                                                     const JSObject* proto) {
  const uint32_t hash = (uint32_t)((uintptr_t)plan + 31 * (uintptr_t)proto) * 0x9e3779b1;
  return &rt->planned_shapes[(hash >> 16) % countof(rt->planned_shapes)];
}

/// The shape that the last object of this plan and prototype came to have, or NULL. A shape that is
/// held here is shared, so it never changes.
static force_inline JSShape* js_planned_shape(JSRuntime* rt, const void* plan,
                                              const JSObject* proto) {
  const JSPlannedShape* place = js_place_of_plan(rt, plan, proto);
  return place->plan == plan && place->shape->proto == proto ? place->shape : NULL;
}

static void js_plan_shape(JSRuntime* rt, const void* plan, JSShape* sh) {
  JSPlannedShape* place = js_place_of_plan(rt, plan, sh->proto);
  JSShape* old = place->shape;
  if (!sh->is_hashed) return;
  *place = (JSPlannedShape){plan, js_dup_shape(sh)};
  if (old) js_free_shape(rt, old);
}

/// Shapes hold their prototypes, which may be garbage.
static void js_forget_shapes(JSRuntime* rt) {
  for (size_t i = 0; i < countof(rt->kept_shapes); i++) js_keep_shape(rt, NULL);
  for (size_t i = 0; i < countof(rt->planned_shapes); i++) {
    JSShape* sh = rt->planned_shapes[i].shape;
    rt->planned_shapes[i] = (JSPlannedShape){0};
    if (sh) js_free_shape(rt, sh);
  }
}
