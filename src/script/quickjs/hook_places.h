// Part of quickjs.c: gives the debugger the calls that are running, and follows their variables and
// objects through time. See hook.h.

JSHooking JS_SetHook(JSRuntime* rt, JSHooking hooking) {
  const JSHooking before = {rt->hook, rt->compiler};
  if (!before.hook) rt->idle_compiler = rt->compiler;
  rt->hook = hooking.hook;
  rt->compiler = hooking.hook && rt->idle_compiler ? hooking.compiler : rt->idle_compiler;
  return before;
}

JSActivation* JS_CallerOf(const JSActivation* call) {
  JSStackFrame* sf = call->prev_frame;
  while (sf && !JS_PeekCode(sf->cur_func)) sf = sf->prev_frame;
  return sf;
}

void* JS_TagOf(const JSActivation* call) { return js_code_of(call->cur_func)->tag; }

uint32_t JS_PcOf(const JSActivation* call) {
  return max_int(call->cur_pc - js_code_of(call->cur_func)->byte_code_buf - 1, 0);
}

JSValue JS_FunctionOf(const JSActivation* call) { return call->cur_func; }

static JSAsyncFunctionState* js_state_of(const JSStackFrame* sf) {
  return sf->js_mode & JS_MODE_ASYNC ? container_of(sf, JSAsyncFunctionState, frame) : NULL;
}

JSValue JS_ThisOf(const JSActivation* call) {
  const JSAsyncFunctionState* state = js_state_of(call);
  return state ? state->this_val : container_of(call, JSCall, frame)->this_obj;
}

JSVariable JS_LocalOf(JSActivation* call, int index) {
  JSAsyncFunctionState* state = js_state_of(call);
  return state ? (JSVariable){&state->header, NULL, index} : (JSVariable){NULL, call, index};
}

/// -1 unless it is one of the frame's.
static int js_index_of_slot(const JSStackFrame* sf, const JSValue* slot) {
  const JSFunctionBytecode* b = JS_PeekCode(sf->cur_func);
  if (!b) return -1;
  if (slot >= sf->arg_buf && slot < sf->arg_buf + b->arg_count) return slot - sf->arg_buf;
  if (slot < sf->var_buf || slot >= sf->var_buf + b->var_count) return -1;
  return b->arg_count + (slot - sf->var_buf);
}

JSVariable JS_VariableAt(JSRuntime* rt, const JSValue* slot) {
  int index;
  for (JSStackFrame* sf = rt->current_stack_frame; sf; sf = sf->prev_frame) {
    if ((index = js_index_of_slot(sf, slot)) >= 0) return JS_LocalOf(sf, index);
  }
  struct list_head* link;
  list_for_each(link, &rt->gc_obj_list) {
    JSHolder* holder = list_entry(link, JSGCObjectHeader, link);
    const JSAsyncFunctionState* state = (JSAsyncFunctionState*)holder;
    if (holder->gc_obj_type == JS_GC_OBJ_TYPE_VAR_REF && slot == &((JSVarRef*)holder)->value)
      return (JSVariable){holder, NULL, -1};
    if (holder->gc_obj_type == JS_GC_OBJ_TYPE_ASYNC_FUNCTION && !state->is_completed &&
        (index = js_index_of_slot(&state->frame, slot)) >= 0)
      return (JSVariable){holder, NULL, index};
  }
  return (JSVariable){NULL, NULL, -1};
}

JSValue* JS_SlotOf(JSVariable variable) {
  const JSStackFrame* sf = variable.call;
  if (!sf && variable.holder->gc_obj_type == JS_GC_OBJ_TYPE_VAR_REF)
    return ((JSVarRef*)variable.holder)->pvalue;
  if (!sf) {
    const JSAsyncFunctionState* state = (JSAsyncFunctionState*)variable.holder;
    if (variable.holder->gc_obj_type != JS_GC_OBJ_TYPE_ASYNC_FUNCTION || state->is_completed)
      return NULL;
    sf = &state->frame;
  }
  const JSFunctionBytecode* b = js_code_of(sf->cur_func);
  if (variable.index < 0 || variable.index >= b->arg_count + b->var_count) return NULL;
  return variable.index < b->arg_count ? &sf->arg_buf[variable.index]
                                       : &sf->var_buf[variable.index - b->arg_count];
}

JS_BOOL JS_HasEnded(const JSHolder* call) { return ((JSAsyncFunctionState*)call)->is_completed; }

void JS_Hold(JSHolder* holder) { holder->ref_count++; }

void JS_LetGo(JSRuntime* rt, JSHolder* holder) {
  switch (holder->gc_obj_type) {
    case JS_GC_OBJ_TYPE_VAR_REF: return free_var_ref(rt, (JSVarRef*)holder);
    case JS_GC_OBJ_TYPE_ASYNC_FUNCTION: return async_func_free(rt, (JSAsyncFunctionState*)holder);
    default: return JS_FreeValueRT(rt, JS_ObjectOf(holder));
  }
}

static BOOL js_can_hold(const JSGCObjectHeader* header) {
  return header->gc_obj_type == JS_GC_OBJ_TYPE_JS_OBJECT ||
         header->gc_obj_type == JS_GC_OBJ_TYPE_VAR_REF ||
         header->gc_obj_type == JS_GC_OBJ_TYPE_ASYNC_FUNCTION;
}

JS_BOOL JS_IsHolder(JSRuntime* rt, const void* address) {
  struct list_head* link;
  list_for_each(link, &rt->gc_obj_list) {
    if (list_entry(link, JSGCObjectHeader, link) == address) return js_can_hold(address);
  }
  return FALSE;
}

JSValue JS_ObjectOf(JSHolder* holder) {
  return holder->gc_obj_type == JS_GC_OBJ_TYPE_JS_OBJECT ? JS_MKPTR(JS_TAG_OBJECT, holder)
                                                         : JS_UNDEFINED;
}

// What is made joins the end of the collector's list, and only a collection changes the order. So a
// bookmark is a variable in that list. It keeps the threshold that it has put off.

JSBookmark* JS_NewBookmark(JSContext* ctx) {
  JSBookmark* bookmark = js_create_module_var(ctx, FALSE);
  bookmark->value = __JS_NewFloat64(ctx, fmin(ctx->rt->malloc_gc_threshold, INT32_MAX));
  ctx->rt->malloc_gc_threshold = INT32_MAX;
  return bookmark;
}

void JS_FreeBookmark(JSRuntime* rt, JSBookmark* bookmark) {
  rt->malloc_gc_threshold = JS_VALUE_GET_FLOAT64(bookmark->value);
  free_var_ref(rt, bookmark);
}

JSHolder* JS_NextAfter(JSRuntime* rt, JSBookmark* bookmark) {
  struct list_head* own = &bookmark->header.link;
  while (own->next != &rt->gc_obj_list) {
    JSGCObjectHeader* next = list_entry(own->next, JSGCObjectHeader, link);
    list_del(own);
    list_add(own, &next->link);
    if (js_can_hold(next)) return next;
  }
  return NULL;
}

/// It looks only among the newest, which is where a loop that builds something finds it.
static BOOL js_is_newer(JSRuntime* rt, const JSBookmark* bookmark, const void* address) {
  const struct list_head* link = rt->gc_obj_list.prev;
  for (int i = 0; i < 256 && link != &bookmark->header.link; i++, link = link->prev) {
    if (list_entry(link, JSGCObjectHeader, link) == address) return TRUE;
  }
  return FALSE;
}

JS_BOOL JS_ChangesOlder(JSRuntime* rt, const JSBookmark* bookmark, const JSActivation* call,
                        uint32_t pc, const JSValue* top) {
  const JSObject* function = JS_VALUE_GET_OBJ(call->cur_func);
  const JSFunctionBytecode* b = function->u.func.function_bytecode;
  const int op = js_opcode_at(b, pc);
  const int captured = js_written_capture(op, b->byte_code_buf + pc);
  if (captured >= 0) return !js_is_newer(rt, bookmark, function->u.func.var_refs[captured]);
  JSValueConst target;
  switch (op) {
    case OP_put_field:
    case OP_define_field:
    case OP_delete: target = top[-2]; break;
    case OP_put_array_el:
    case OP_put_private_field:
    case OP_define_private_field: target = top[-3]; break;
    // It uses up what is its own iterator.
    case OP_for_of_start:
    case OP_append:
      if (!JS_IsObject(top[-1]) || JS_PeekKind(top[-1]) == JS_KIND_ARRAY ||
          JS_PeekKind(top[-1]) == JS_KIND_MAP || JS_PeekKind(top[-1]) == JS_KIND_SET ||
          JS_PeekKind(top[-1]) == JS_KIND_TYPED_ARRAY)
        return FALSE;
      target = top[-1];
      break;
    default:
      return js_effect_of(op) == JS_EFFECT_FIELD || js_effect_of(op) == JS_EFFECT_ELEMENT ||
             b->func_kind != JS_FUNC_NORMAL;
  }
  // A new view may be of an old buffer.
  return !JS_IsObject(target) || JS_PeekKind(target) == JS_KIND_TYPED_ARRAY ||
         JS_PeekKind(target) == JS_KIND_PROXY ||
         !js_is_newer(rt, bookmark, JS_VALUE_GET_PTR(target));
}

JSValue JS_PeekMapped(JSContext* ctx, JSValueConst map, JSValueConst key) {
  const JSCounts counts = JS_GetCounts(ctx->rt);
  const JSMapRecord* record =
      map_find_record(ctx, JS_VALUE_GET_OBJ(map)->u.map_state, map_normalize_key(ctx, key));
  JS_SetCounts(ctx->rt, counts);
  return record ? record->value : JS_UNINITIALIZED;
}

JSCounts JS_GetCounts(const JSRuntime* rt) { return (JSCounts){rt->budget, rt->toil, rt->steps}; }

void JS_SetCounts(JSRuntime* rt, JSCounts counts) {
  rt->budget = counts.budget;
  rt->toil = counts.toil;
  rt->steps = counts.steps;
}
