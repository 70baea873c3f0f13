// Part of quickjs.c: what compiled code calls. compiler.h says what each one promises.

static JSValue js_compiled_call(JSContext* ctx, JSValueConst func_obj, JSValueConst this_obj,
                                int argc, JSValue* argv) {
  if (!js_is_bytecode_function(func_obj))
    return js_call_other(ctx, func_obj, this_obj, argc, argv, 0);
  JSEntry* entry = js_entry_of(ctx->rt, js_code_of(func_obj));
  return js_call_outside_loop(ctx, entry, func_obj, this_obj, argc, argv);
}

/// Compiled code runs far from every limit, so this checks none.
static JSValue js_compiled_call_native(JSContext* ctx, JSValueConst func_obj, JSValueConst this_obj,
                                       int argc, JSValue* argv) {
  JSRuntime* rt = ctx->rt;
  JSValue result;

  rt->budget--;
  rt->depth += 2;
  const BOOL called =
      !rt->call_observer && js_call_plainly(ctx, func_obj, this_obj, argc, argv, &result);
  rt->depth -= 2;
  if (likely(called)) return result;
  rt->budget++;
  return js_call_other(ctx, func_obj, this_obj, argc, argv, 0);
}

static JSValue js_compiled_define_field(JSContext* ctx, JSValueConst obj, JSAtom name,
                                        JSValue value) {
  JSProperty* pr;
  const JSShapeProperty* prs = find_own_property(&pr, JS_VALUE_GET_OBJ(obj), name);

  if (prs && prs->flags == JS_PROP_C_W_E)
    set_value(ctx, &pr->u.value, value);
  else if (JS_DefinePropertyValue(ctx, obj, name, value, JS_PROP_C_W_E | JS_PROP_THROW) < 0)
    return JS_EXCEPTION;
  return JS_UNDEFINED;
}

static JSValue js_compiled_get_field(JSContext* ctx, JSValueConst obj, JSAtom name) {
  return js_get_field(ctx, obj, name);
}

static JSValue js_compiled_put_field(JSContext* ctx, JSValueConst obj, JSAtom name, JSValue value) {
  return js_put_field(ctx, obj, name, value) < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

static JSValue js_compiled_spread(JSContext* ctx, JSValueConst target, JSValueConst source,
                                  JSValueConst excluded) {
  if (!JS_IsObject(excluded) && js_spread_plainly(ctx, target, source)) return JS_UNDEFINED;
  return JS_CopyDataProperties(ctx, target, source, excluded, FALSE) ? JS_EXCEPTION : JS_UNDEFINED;
}

static JSValue js_compiled_iterate(JSContext* ctx, JSValueConst iterator, JSValueConst next) {
  const JSValue* element = js_next_in_array(iterator, next);
  BOOL done;

  if (element) {
    js_charge(ctx, 1);
    return JS_DupValue(ctx, *element);
  }
  if (JS_IsUndefined(iterator)) return JS_UNINITIALIZED;
  const JSValue value = JS_IteratorNext(ctx, iterator, next, 0, NULL, &done);
  return done ? JS_UNINITIALIZED : value;
}

static JSValue js_compiled_step(JSContext* ctx, const JSCall* outer, JSValue* operands,
                                uint32_t plan) {
  const int pushes = (plan >> 16) & 255, kept = plan >> 24;
  JSCall call;

  call.this_obj = outer->this_obj;
  call.new_target = outer->new_target;
  call.argc = outer->argc;
  call.argv = outer->argv;
  call.pc = ctx->rt->current_stack_frame->cur_pc - (plan & 255);
  call.sp = operands + ((plan >> 8) & 255);
  call.stop = JS_STOP_AFTER_NEXT;
  call.then = JS_THEN_CONTINUE;
  if (!JS_IsException(js_resume(ctx, &call))) return JS_UNDEFINED;
  while (call.sp > operands + kept) JS_FreeValue(ctx, *--call.sp);
  for (int i = kept; i < pushes; i++) operands[i] = JS_UNDEFINED;
  return JS_EXCEPTION;
}

static void js_compiled_observe_run(JSContext* ctx, uint32_t from, uint32_t to) {
  JSRuntime* rt = ctx->rt;
  const JSFunctionBytecode* b = js_code_of(rt->current_stack_frame->cur_func);
  rt->run_observer(rt->run_opaque, b, b->byte_code_buf + from, b->byte_code_buf + to);
}

static void* js_compiled_make_object(JSContext* ctx, const JSObjectPlan* plan, void* proto,
                                     const JSValue* values) {
  JSRuntime* rt = ctx->rt;
  JSShape* sh = js_planned_shape(rt, plan, proto);
  JSObject* p;

  if (likely(sh != NULL)) {
    p = js_new_plain_object(rt, sh, JS_CLASS_OBJECT);
    for (uint32_t i = 0; i < plan->count; i++) p->prop[i].u.value = values[i];
    return p;
  }
  rt->budget += JS_OBJECT_COST;
  p = JS_VALUE_GET_OBJ(JS_NewObjectProto(ctx, JS_MKPTR(JS_TAG_OBJECT, proto)));
  for (uint32_t i = 0; i < plan->count; i++)
    add_property(ctx, p, plan->names[i], JS_PROP_C_W_E)->u.value = values[i];
  js_plan_shape(rt, plan, p->shape);
  return p;
}

static void* js_compiled_make_array(JSContext* ctx, int count, const JSValue* values) {
  JSObject* p = js_new_plain_array(ctx);

  if (count == 0) return p;
  p->u.array.u.values = js_malloc_rt(ctx->rt, count * sizeof(JSValue));
  for (int i = 0; i < count; i++) p->u.array.u.values[i] = values[i];
  p->u.array.count = p->u.array.u1.size = count;
  p->prop[0].u.value = JS_NewInt32(ctx, count);
  return p;
}

static void* js_compiled_make_closure(JSContext* ctx, int count, const JSValue* values) {
  JSFunctionBytecode* b = (JSFunctionBytecode*)(uintptr_t)(uint32_t)JS_VALUE_GET_INT(values[0]);
  JSStackFrame* sf = ctx->rt->current_stack_frame;
  const int arguments = js_code_of(sf->cur_func)->arg_count;

  ctx->rt->budget += JS_OBJECT_COST;
  JSObject* p = JS_VALUE_GET_OBJ(js_new_plain_function(ctx, b));
  b->header.ref_count++;
  p->u.func.function_bytecode = b;
  p->u.func.home_object = NULL;
  p->u.func.var_refs = NULL;
  if (count > 1) p->u.func.var_refs = js_mallocz(ctx, sizeof(JSVarRef*) * (count - 1));
  for (int i = 1; i < count; i++) {
    const uint32_t cell = JS_VALUE_GET_INT(values[i]);
    const int local = cell / 2;
    if (cell % 2 == 0) ((JSVarRef*)(uintptr_t)cell)->header.ref_count++;
    p->u.func.var_refs[i - 1] = cell % 2 == 0 ? (JSVarRef*)(uintptr_t)cell
                                : local < arguments
                                    ? get_var_ref(ctx, sf, local, TRUE)
                                    : get_var_ref(ctx, sf, local - arguments, FALSE);
  }
  return p;
}

static void js_compiled_close_variable(JSContext* ctx, int variable) {
  close_lexical_var(ctx, ctx->rt->current_stack_frame, variable);
}

static JSValue js_compiled_get_element(JSContext* ctx, JSValueConst obj, JSValueConst key) {
  return JS_GetPropertyValue(ctx, obj, JS_DupValue(ctx, key));
}

static void js_compiled_append(JSContext* ctx, void* array, JSValue value) {
  add_fast_array_element(ctx, array, value, 0);
}

static void js_compiled_close_variables(JSRuntime* rt) {
  close_var_refs(rt, rt->current_stack_frame);
}

static JS_BOOL js_compiled_is_text(JSAtom name) {
  return name < JS_ATOM_Private_brand || (name >= JS_ATOM_END && !__JS_AtomIsTaggedInt(name));
}

static JS_BOOL js_compiled_lacks(JSRuntime* rt, void* object, JSAtom name) {
  JSProperty* pr;
  return !(find_own_property)(rt, &pr, object, name);
}

static JSValue js_compiled_peek_field(JSContext* ctx, void* object, JSAtom name) {
  JSPath path;
  const JSProperty* pr = js_find_path(ctx, object, name, &path);
  if (path.way == JS_WAY_DATA) return pr->u.value;
  return path.way == JS_WAY_MISSING ? JS_UNDEFINED : JS_UNINITIALIZED;
}

static JSValue* js_compiled_writable_field(JSContext* ctx, JSValueConst obj, JSAtom name) {
  return js_writable_field(ctx, obj, name);
}

static JS_BOOL js_compiled_same_short_text(void* one, void* other) {
  const JSString *p1 = one, *p2 = other;
  return p1->len == p2->len && js_string_memcmp(p1, 0, p2, 0, p1->len) == 0;
}

/// Before its last rounding, `pow` is within a twentieth of a unit in the last place. So it gives
/// the rounded square unless the true one is near the middle of two doubles. Dekker's product
/// tells.
static double js_compiled_power(double base, double exponent) {
  if (exponent != 2 || !(fabs(base) > 0x1p-100 && fabs(base) < 0x1p100))
    return js_pow(base, exponent);
  const double split = base * (0x1p27 + 1), high = split - (split - base), low = base - high;
  const double square = base * base;
  const double error = high * high - square + 2 * high * low + low * low;
  return square + error * 1.25 == square ? square : js_pow(base, exponent);
}

static JSValue js_exit(JSContext* ctx, JSCall* call, const JSExit* exit);

static uint64_t js_saved[JS_MAX_SAVED];

const JSEngine* JS_GetEngine(void) {
  // Bit-fields have no offsets.
  enum { OBJECT_FLAGS = 5, IS_EXOTIC = 4, IS_CONSTRUCTOR = 16, TEXT_LENGTH = 4 };
  static const JSEngine engine = {
      .context = {offsetof(JSContext, rt), offsetof(JSContext, class_proto),
                  offsetof(JSContext, global_obj), offsetof(JSContext, global_var_obj)},
      .runtime = {offsetof(JSRuntime, budget), offsetof(JSRuntime, current_stack_frame),
                  offsetof(JSRuntime, depth), offsetof(JSRuntime, calls),
                  offsetof(JSRuntime, atom_array)},
      .call = {sizeof(JSCall), offsetof(JSCall, this_obj), offsetof(JSCall, new_target),
               offsetof(JSCall, argc), offsetof(JSCall, argv)},
      .frame = {sizeof(JSStackFrame), offsetof(JSStackFrame, prev_frame),
                offsetof(JSStackFrame, cur_func), offsetof(JSStackFrame, arg_buf),
                offsetof(JSStackFrame, var_buf), offsetof(JSStackFrame, cur_pc),
                offsetof(JSStackFrame, js_mode)},
      .object = {OBJECT_FLAGS, offsetof(JSObject, class_id), offsetof(JSObject, shape),
                 offsetof(JSObject, prop), offsetof(JSObject, u.func.function_bytecode),
                 offsetof(JSObject, u.func.var_refs), offsetof(JSObject, u.func.home_object),
                 offsetof(JSObject, u.cfunc.c_function), offsetof(JSObject, u.cfunc.magic),
                 offsetof(JSObject, u.array.u.ptr), offsetof(JSObject, u.array.count)},
      .shape = {offsetof(JSShape, prop_count), offsetof(JSShape, proto), offsetof(JSShape, names),
                offsetof(JSShape, prop)},
      .code = {offsetof(JSFunctionBytecode, number), offsetof(JSFunctionBytecode, byte_code_buf),
               offsetof(JSFunctionBytecode, cpool)},
      .variable_address = offsetof(JSVarRef, pvalue),
      .text_length = TEXT_LENGTH,
      .is_exotic = IS_EXOTIC,
      .is_constructor = IS_CONSTRUCTOR,
      .classes = {JS_CLASS_OBJECT, JS_CLASS_ARRAY, JS_CLASS_STRING, JS_CLASS_BYTECODE_FUNCTION,
                  JS_CLASS_C_FUNCTION},
      .atoms = {JS_ATOM_length, JS_ATOM_prototype, JS_ATOM_empty_string, JS_ATOM_number,
                JS_ATOM_string, JS_ATOM_boolean, JS_ATOM_undefined},
      .saved = js_saved,
      .call_plainly = js_compiled_call,
      .call_native = js_compiled_call_native,
      .define_field = js_compiled_define_field,
      .get_field = js_compiled_get_field,
      .put_field = js_compiled_put_field,
      .spread = js_compiled_spread,
      .iterate = js_compiled_iterate,
      .step = js_compiled_step,
      .observe_run = js_compiled_observe_run,
      .exit = js_exit,
      .make_object = js_compiled_make_object,
      .make_array = js_compiled_make_array,
      .make_closure = js_compiled_make_closure,
      .close_variable = js_compiled_close_variable,
      .get_element = js_compiled_get_element,
      .private_field = js_private_field,
      .is_instance = js_is_instance,
      .has_plain_species = js_has_plain_species,
      .append = js_compiled_append,
      .close_variables = js_compiled_close_variables,
      .free_value = __JS_FreeValueRT,
      .is_text = js_compiled_is_text,
      .lacks = js_compiled_lacks,
      .peek_field = js_compiled_peek_field,
      .writable_field = js_compiled_writable_field,
      .iterates_plainly = js_iterates_plainly,
      .closes_plainly = js_closes_plainly,
      .appends_plainly = js_appends_plainly,
      .is_truthy = JS_ToBool,
      .same_short_text = js_compiled_same_short_text,
      .power = js_compiled_power,
      .hypotenuse = gg_hypot,
  };
  return &engine;
}
