// Part of quickjs.c: tells the compiler what the program is, and what its instructions meet.

static void js_number_functions(JSFunctionBytecode* b, const JSFunctionBytecode* parent,
                                int constant, const JSSourceVisitor* visitor, uint32_t* last) {
  const JSSource source = {.bytes = b->byte_code_buf,
                           .constants = b->cpool,
                           .length = b->byte_code_len,
                           .constant_count = b->cpool_count,
                           .argument_count = b->arg_count,
                           .variable_count = b->var_count,
                           .stack_size = b->stack_size,
                           .mode = b->js_mode,
                           .is_plain = b->func_kind == JS_FUNC_NORMAL,
                           .is_derived_constructor = b->is_derived_class_constructor,
                           .has_no_prototype = !b->has_prototype,
                           .parent = parent ? parent->number : 0,
                           .constant = constant};
  b->number = ++*last;
  visitor->function(visitor->opaque, &source);
  for (int i = 0; parent && i < b->closure_var_count; i++) {
    const JSClosureVar* held = &b->closure_var[i];
    const int first = held->is_local && !held->is_arg ? parent->arg_count : 0;
    visitor->closes_over(visitor->opaque, held->is_local, first + held->var_idx);
  }
  for (int i = 0; i < b->cpool_count; i++) {
    if (JS_VALUE_GET_TAG(b->cpool[i]) != JS_TAG_FUNCTION_BYTECODE) continue;
    js_number_functions(JS_VALUE_GET_PTR(b->cpool[i]), b, i, visitor, last);
  }
}

void JS_NumberFunctions(JSValueConst module, const JSSourceVisitor* visitor) {
  uint32_t last = 0;
  js_number_functions((JSFunctionBytecode*)JS_PeekCode(module), NULL, 0, visitor, &last);
}

uint32_t JS_FunctionNumber(const void* code) { return ((const JSFunctionBytecode*)code)->number; }

/// Looks for a named property, as far as that is free of charge and runs no script.
static force_inline JSProperty* js_find_path(JSContext* ctx, JSObject* p, JSAtom name,
                                             JSPath* path) {
  enum { FREE_LINKS = 5 };
  *path = (JSPath){JS_WAY_OTHER};
  for (int depth = 0; depth <= FREE_LINKS; depth++, p = p->shape->proto) {
    JSProperty* pr;
    path->depth = depth;
    if (!p) {
      path->way = JS_WAY_MISSING;
      return NULL;
    }
    const JSShapeProperty* prs = find_own_property(&pr, p, name);
    if (prs) {
      const int kind = prs->flags & JS_PROP_TMASK;
      if (pr - p->prop > UINT16_MAX) return NULL;
      path->slot = pr - p->prop;
      if (kind == JS_PROP_NORMAL) path->way = JS_WAY_DATA;
      if (kind == JS_PROP_GETSET) path->way = JS_WAY_ACCESSOR;
      if (kind == JS_PROP_AUTOINIT) js_met_lazy_property = TRUE;
      return pr;
    }
    if (!p->is_exotic) continue;
    if (depth > 0) return NULL;
    if (p->class_id != JS_CLASS_ARRAY &&
        !(js_is_typed_class(p->class_id) && name == JS_ATOM_length))
      return NULL;
    path->receiver = p->class_id;
  }
  return NULL;
}

/// Whether leaving a loop over an array early does nothing.
static JS_BOOL js_closes_plainly(JSContext* ctx) {
  JSPath path;
  js_find_path(ctx, JS_VALUE_GET_OBJ(ctx->class_proto[JS_CLASS_ARRAY_ITERATOR]), JS_ATOM_return,
               &path);
  return path.way == JS_WAY_MISSING;
}

static int js_is_instance(JSContext* ctx, JSValueConst value, void* constructor) {
  enum { FREE_LINKS = 6 };
  JSObject* function = constructor;
  JSPath path;

  if (function->class_id != JS_CLASS_BYTECODE_FUNCTION && function->class_id != JS_CLASS_C_FUNCTION)
    return -1;
  const JSProperty* test = js_find_path(ctx, function, JS_ATOM_Symbol_hasInstance, &path);
  if (path.way != JS_WAY_DATA || !JS_IsCFunction(ctx, test->u.value, js_function_hasInstance, 0))
    return -1;
  if (!JS_IsObject(value)) return FALSE;
  const JSObject* wanted = js_own_object(ctx, function, JS_ATOM_prototype);
  const JSObject* p = JS_VALUE_GET_OBJ(value);
  for (int links = 0; wanted && links < FREE_LINKS; links++, p = p->shape->proto) {
    if (!p->shape->proto) return p->is_exotic ? -1 : FALSE;
    if (p->shape->proto == wanted) return TRUE;
  }
  return -1;
}

static JSValue* js_private_field(JSContext* ctx, void* object, JSValueConst name) {
  JSProperty* pr;
  if (JS_VALUE_GET_TAG(name) != JS_TAG_SYMBOL) return NULL;
  return find_own_property(&pr, object, js_symbol_to_atom(ctx, name)) ? &pr->u.value : NULL;
}

static JSBuiltIn js_built_in_of(const JSObject* p) {
  static const struct {
    void* code;
    JSBuiltIn built_in;
  } known[] = {
      {fabs, JS_BUILT_IN_ABS},
      {floor, JS_BUILT_IN_FLOOR},
      {ceil, JS_BUILT_IN_CEIL},
      {trunc, JS_BUILT_IN_TRUNC},
      {sqrt, JS_BUILT_IN_SQRT},
      {js_math_fround, JS_BUILT_IN_FROUND},
      {js_math_imul, JS_BUILT_IN_IMUL},
      {js_math_hypot, JS_BUILT_IN_HYPOT},
      {js_typed_array_get_length, JS_BUILT_IN_TYPED_LENGTH},
      {js_math_random, JS_BUILT_IN_INERT},
      {js_map_get, JS_BUILT_IN_INERT},
      {js_map_has, JS_BUILT_IN_INERT},
      {js_map_get_size, JS_BUILT_IN_INERT},
      {js_string_concat, JS_BUILT_IN_INERT_ON_PRIMITIVES},
      {js_string_charCodeAt, JS_BUILT_IN_INERT_ON_PRIMITIVES},
  };
  const void* code = p->u.cfunc.c_function.generic;
  for (size_t i = 0; i < countof(known); i++) {
    if (code == known[i].code) return known[i].built_in;
  }
  const int magic = p->u.cfunc.magic;
  if (code == js_math_min_max) return magic ? JS_BUILT_IN_MAX : JS_BUILT_IN_MIN;
  if (code == js_array_push && magic == 0) return JS_BUILT_IN_PUSH;
  if (code == js_array_every && magic <= special_filter) return JS_BUILT_IN_EVERY + magic;
  if (code == js_array_reduce && magic == special_reduce) return JS_BUILT_IN_REDUCE;
  if (code == js_array_find && magic <= ArrayFindIndex) return JS_BUILT_IN_FIND + magic;
  if (p->u.cfunc.cproto == JS_CFUNC_f_f) return JS_BUILT_IN_UNARY;
  return p->u.cfunc.cproto == JS_CFUNC_f_f_f ? JS_BUILT_IN_BINARY : JS_BUILT_IN_UNKNOWN;
}

static JSTarget js_target_of(const JSObject* p) {
  if (p && p->class_id == JS_CLASS_BYTECODE_FUNCTION)
    return (JSTarget){p->u.func.function_bytecode->number};
  if (!p || p->class_id != JS_CLASS_C_FUNCTION) return (JSTarget){0};
  return (JSTarget){0, (uintptr_t)p->u.cfunc.c_function.generic, p->u.cfunc.magic,
                    js_built_in_of(p)};
}

static JSObject* js_object_or_null(JSValueConst value) {
  return JS_IsObject(value) ? JS_VALUE_GET_OBJ(value) : NULL;
}

static void js_sight_read(JSContext* ctx, JSValueConst obj, JSAtom name, JSSighting* seen) {
  const BOOL is_text = JS_VALUE_GET_TAG(obj) == JS_TAG_STRING;
  JSObject* p = js_object_or_null(is_text ? ctx->class_proto[JS_CLASS_STRING] : obj);

  seen->path.way = JS_WAY_OTHER;
  if (!p) return;
  const JSProperty* pr = js_find_path(ctx, p, name, &seen->path);
  if (seen->path.way == JS_WAY_ACCESSOR) seen->target = js_target_of(pr->u.getset.getter);
  if (is_text) seen->path.receiver = JS_CLASS_STRING;
}

static void js_sight_write(JSContext* ctx, JSValueConst obj, JSAtom name, JSSighting* seen) {
  seen->path.way = JS_WAY_OTHER;
  if (!JS_IsObject(obj)) return;
  const JSProperty* pr = js_find_path(ctx, JS_VALUE_GET_OBJ(obj), name, &seen->path);
  if (seen->path.way == JS_WAY_ACCESSOR) seen->target = js_target_of(pr->u.getset.setter);
  if (seen->path.way != JS_WAY_DATA) return;
  if (!js_writable_field(ctx, obj, name)) seen->path.way = JS_WAY_OTHER;
  seen->replaces_counted = JS_VALUE_HAS_REF_COUNT(pr->u.value);
}

static void js_sight_element(JSValueConst obj, JSValueConst index, JSSighting* seen) {
  const JSValue* element = js_fast_element(obj, index);

  seen->unusual = !element && !js_is_typed_element(obj, index);
  if (seen->unusual) return;
  const int id = JS_VALUE_GET_OBJ(obj)->class_id;
  seen->path =
      (JSPath){JS_WAY_DATA, 0,
               element                        ? JS_ELEMENT_VALUE
               : id >= JS_CLASS_FLOAT32_ARRAY ? JS_ELEMENT_F32 + id - JS_CLASS_FLOAT32_ARRAY
                                              : JS_ELEMENT_CLAMPED + id - JS_CLASS_UINT8C_ARRAY,
               id};
  seen->replaces_counted = element && JS_VALUE_HAS_REF_COUNT(*element);
}

static void js_sight_walk(JSContext* ctx, JSObject* array, JSValue* argv, int argc,
                          JSSighting* seen) {
  const int built_in = seen->target.built_in;

  seen->target.function = argc > 0 ? js_target_of(js_object_or_null(argv[0])).function : 0;
  seen->unusual = !array || !js_is_dense_array(array);
  if (seen->unusual) return;
  if (built_in == JS_BUILT_IN_MAP || built_in == JS_BUILT_IN_FILTER)
    seen->unusual = !js_has_plain_species(ctx, array);
  if (built_in == JS_BUILT_IN_REDUCE) seen->unusual = argc < 2 && array->u.array.count == 0;
}

static void js_sight_call(JSContext* ctx, JSValueConst self, JSValue* argv, int argc,
                          JSSighting* seen) {
  double number;

  seen->target = js_target_of(js_object_or_null(argv[-1]));
  if (!seen->target.native) return;
  if (JS_CallsBack(seen->target.built_in))
    js_sight_walk(ctx, js_object_or_null(self), argv, argc, seen);
  if (seen->target.built_in == JS_BUILT_IN_PUSH)
    seen->unusual = !JS_IsObject(self) || !js_appends_plainly(JS_VALUE_GET_OBJ(self));
  if (JS_VALUE_GET_OBJ(argv[-1])->u.cfunc.cproto == JS_CFUNC_f_f)
    seen->unusual = argc > 0 && js_peek_number(&number, argv[0]) && fabs(number) > 1e15;
}

static void js_sight_construction(JSContext* ctx, JSValue* argv, JSSighting* seen) {
  JSObject* function = js_object_or_null(argv[-2]);

  seen->target = js_target_of(function);
  seen->unusual = !function || !function->is_constructor || !JS_IsObject(argv[-1]);
  if (seen->unusual) return;
  const JSProperty* pr =
      js_find_path(ctx, JS_VALUE_GET_OBJ(argv[-1]), JS_ATOM_prototype, &seen->path);
  seen->unusual = seen->path.way != JS_WAY_DATA || seen->path.depth || !JS_IsObject(pr->u.value);
}

/// Whether an iterator over an array has come to its end.
static BOOL js_is_spent(JSValueConst iterator) {
  const JSObject* p = js_object_or_null(iterator);
  return !p || (p->class_id == JS_CLASS_ARRAY_ITERATOR &&
                !js_fast_element(p->u.array_iterator_data->obj,
                                 JS_MKVAL(JS_TAG_INT, p->u.array_iterator_data->idx)));
}

static BOOL js_sum_is_unusual(JSValueConst value, JSValueConst more) {
  const int64_t sum = (int64_t)JS_VALUE_GET_INT(value) + JS_VALUE_GET_INT(more);
  return !JS_VALUE_IS_BOTH_INT(value, more) || sum != (int32_t)sum;
}

static void js_report(JSContext* ctx, int opcode, const uint8_t* pc, JSValue* sp) {
  const JSStackFrame* sf = ctx->rt->current_stack_frame;
  const JSFunctionBytecode* b = js_code_of(sf->cur_func);
  JSVarRef** closure = JS_VALUE_GET_OBJ(sf->cur_func)->u.func.var_refs;
  const JSValue* stack = sf->var_buf + b->var_count;
  const uint8_t* operand = pc + 1;
  JSSighting seen = {.arguments = sf->arg_buf,
                     .variables = sf->var_buf,
                     .stack = stack,
                     .stack_count = sp - stack};

  js_met_lazy_property = FALSE;
  switch (opcode) {
    case OP_get_length: js_sight_read(ctx, sp[-1], JS_ATOM_length, &seen); break;
    case OP_get_field:
    case OP_get_field2: js_sight_read(ctx, sp[-1], get_u32(operand), &seen); break;
    case OP_put_field: js_sight_write(ctx, sp[-2], get_u32(operand), &seen); break;
    case OP_get_var:
    case OP_get_var_undef:
      js_sight_read(ctx, ctx->global_obj, get_u32(operand), &seen);
      seen.unusual = JS_VALUE_GET_OBJ(ctx->global_var_obj)->shape->prop_count != 0;
      break;
    case OP_get_array_el:
    case OP_get_array_el2: js_sight_element(sp[-2], sp[-1], &seen); break;
    case OP_put_array_el: js_sight_element(sp[-3], sp[-2], &seen); break;
    case OP_call0 ... OP_call3:
      js_sight_call(ctx, JS_UNDEFINED, sp - (opcode - OP_call0), opcode - OP_call0, &seen);
      break;
    case OP_call:
    case OP_tail_call:
      js_sight_call(ctx, JS_UNDEFINED, sp - get_u16(operand), get_u16(operand), &seen);
      break;
    case OP_call_method:
    case OP_tail_call_method:
      js_sight_call(ctx, (sp - get_u16(operand))[-2], sp - get_u16(operand), get_u16(operand),
                    &seen);
      break;
    case OP_call_constructor: js_sight_construction(ctx, sp - get_u16(operand), &seen); break;
    case OP_put_var_ref0 ... OP_set_var_ref3:
      seen.replaces_counted =
          JS_VALUE_HAS_REF_COUNT(*closure[(opcode - OP_put_var_ref0) % 4]->pvalue);
      break;
    case OP_put_var_ref:
    case OP_set_var_ref:
    case OP_put_var_ref_check:
      seen.replaces_counted = JS_VALUE_HAS_REF_COUNT(*closure[get_u16(operand)]->pvalue);
      break;
    case OP_for_of_start:
      seen.unusual = !JS_IsObject(sp[-1]) || !js_is_dense_array(JS_VALUE_GET_OBJ(sp[-1])) ||
                     !js_iterates_plainly(ctx, JS_VALUE_GET_OBJ(sp[-1])) || !js_closes_plainly(ctx);
      break;
    case OP_for_of_next: seen.unusual = js_is_spent(sp[-3 - *operand]); break;
    case OP_instanceof:
      seen.unusual =
          !JS_IsObject(sp[-1]) || js_is_instance(ctx, sp[-2], JS_VALUE_GET_OBJ(sp[-1])) < 0;
      break;
    case OP_get_private_field:
    case OP_put_private_field: {
      JSObject* p = js_object_or_null(sp[opcode == OP_get_private_field ? -2 : -3]);
      seen.unusual = !p || !js_private_field(ctx, p, sp[-1]);
      break;
    }
    case OP_mod:
      seen.unusual = JS_VALUE_IS_BOTH_INT(sp[-2], sp[-1]) &&
                     (JS_VALUE_GET_INT(sp[-2]) < 0 || JS_VALUE_GET_INT(sp[-1]) <= 0);
      break;
    case OP_eq:
    case OP_neq:
    case OP_strict_eq:
    case OP_strict_neq:
      seen.unusual = JS_VALUE_GET_TAG(sp[-1]) == JS_TAG_STRING &&
                     JS_VALUE_GET_STRING(sp[-1])->len >= JS_SHORT_TEXT;
      break;
    case OP_add_loc: seen.unusual = js_sum_is_unusual(sf->var_buf[*operand], sp[-1]); break;
    case OP_inc_loc:
    case OP_dec_loc:
      seen.unusual =
          js_sum_is_unusual(sf->var_buf[*operand], JS_NewInt32(ctx, opcode == OP_inc_loc ? 1 : -1));
      break;
    default: break;
  }
  if (js_met_lazy_property) {
    seen.path = (JSPath){JS_WAY_NONE};
    seen.unusual = FALSE;
  }
  ctx->rt->compiler->on_instruction(ctx->rt->compiler, b->number, pc - b->byte_code_buf, &seen);
}
