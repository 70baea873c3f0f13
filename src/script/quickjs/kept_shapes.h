// Part of quickjs.c: holds the latest shapes, so that the next object like the last finds them.

static void js_keep_shape(JSRuntime* rt, JSShape* sh) {
  JSShape* old = rt->kept_shapes[rt->next_kept_shape];
  rt->kept_shapes[rt->next_kept_shape++] = sh ? js_dup_shape(sh) : NULL;
  if (old) js_free_shape(rt, old);
}
