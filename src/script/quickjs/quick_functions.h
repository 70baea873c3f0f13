// Part of quickjs.c: makes arrow functions and methods, which have only a `length` and a `name`.

/// It has no code yet.
static JSValue js_new_plain_function(JSContext* ctx, const JSFunctionBytecode* b) {
  static const char plan = 0;
  const JSAtom name = b->func_name == JS_ATOM_NULL ? JS_ATOM_empty_string : b->func_name;
  const JSValue proto = ctx->class_proto[JS_CLASS_BYTECODE_FUNCTION];
  JSShape* sh = js_planned_shape(ctx->rt, &plan, JS_VALUE_GET_OBJ(proto));

  if (unlikely(!sh || __JS_AtomIsTaggedInt(name))) {
    const JSValue function = JS_NewObjectProtoClass(ctx, proto, JS_CLASS_BYTECODE_FUNCTION);
    memset(&JS_VALUE_GET_OBJ(function)->u.func, 0, sizeof JS_VALUE_GET_OBJ(function)->u.func);
    js_function_set_properties(ctx, function, name, b->defined_arg_count);
    js_plan_shape(ctx->rt, &plan, JS_VALUE_GET_OBJ(function)->shape);
    return function;
  }
  js_charge(ctx, JS_OBJECT_COST);
  JSObject* p = js_new_plain_object(ctx->rt, sh, JS_CLASS_BYTECODE_FUNCTION);
  p->prop[0].u.value = JS_NewInt32(ctx, b->defined_arg_count);
  p->prop[1].u.value = JS_AtomToString(ctx, name);
  return JS_MKPTR(JS_TAG_OBJECT, p);
}
