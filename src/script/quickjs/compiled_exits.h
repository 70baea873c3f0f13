// Part of quickjs.c: rebuilds the interpreter's frames from what compiled code has saved.

/// A frame has its function, `this` and `new.target` before its locals.
enum { JS_FRAME_HEAD = 3 };

static JSValue js_saved_value(JSContext* ctx, const JSSaved* saved) {
  const uint64_t word = js_saved[saved->at];
  JSValue value = JS_UNDEFINED;

  switch (saved->form) {
    case JS_SAVED_VALUE: memcpy(&value, &word, sizeof word); return value;
    case JS_SAVED_INTEGER: return JS_NewInt32(ctx, (int32_t)word);
    case JS_SAVED_BOOLEAN: return JS_NewBool(ctx, (int32_t)word);
    case JS_SAVED_OBJECT: return JS_MKPTR(JS_TAG_OBJECT, (void*)(uintptr_t)(uint32_t)word);
    case JS_SAVED_NUMBER:
      return (uint32_t)js_saved[saved->flag] ? JS_NewFloat64(ctx, uint64_as_float64(word))
                                             : __JS_NewFloat64(ctx, uint64_as_float64(word));
    default: return value;
  }
}

/// Puts the iterator of `*place`, which is an array or undefined, in its stead.
static void js_make_iterator(JSContext* ctx, JSValue* place, uint32_t index) {
  if (JS_IsUndefined(*place)) return;
  ctx->rt->budget += JS_OBJECT_COST;
  const JSValue iterator = js_create_array_iterator(ctx, *place, 0, NULL, JS_ITERATOR_KIND_VALUE);
  JS_VALUE_GET_OBJ(iterator)->u.array_iterator_data->idx = index;
  set_value(ctx, place, iterator);
}

/// Gives `count` places a reference to the next saved values.
static const JSSaved* js_restore(JSContext* ctx, const JSSaved* saved, JSValue* places, int count) {
  for (JSValue* place = places; place < places + count; place++, saved++) {
    if (saved->form == JS_SAVED_CURSOR) {
      js_make_iterator(ctx, place - 1, (uint32_t)js_saved[saved->at]);
      *place = JS_DupValue(ctx, ctx->rt->array_next);
    } else if (saved->form != JS_SAVED_IN_PLACE) {
      *place = JS_DupValue(ctx, js_saved_value(ctx, saved));
    }
  }
  return saved;
}

static const JSSaved* js_make_unmade(JSContext* ctx, const JSSaved* saved, const JSUnmade* object) {
  JSValue fields[JS_MAX_UNMADE_FIELDS];
  const JSValue proto = js_saved_value(ctx, saved++);

  saved = js_restore(ctx, saved, fields, object->count);
  void* made = object->kind == JS_UNMADE_OBJECT
                   ? js_compiled_make_object(ctx, object->plan, JS_VALUE_GET_OBJ(proto), fields)
               : object->kind == JS_UNMADE_ARRAY
                   ? js_compiled_make_array(ctx, object->count, fields)
                   : js_compiled_make_closure(ctx, object->count, fields);
  js_saved[object->at] = (uintptr_t)made;
  return saved;
}

/// What an exit does besides rebuilding frames.
typedef struct JSLeaving {
  const JSExit* exit;
  int stop;
  BOOL threw;
} JSLeaving;

static JSValue js_finish_inlined(JSContext* ctx, const JSLeaving* leaving, int level,
                                 const JSSaved* saved);

static JSValue js_finish_walk(JSContext* ctx, const JSLeaving* leaving, int level,
                              const JSSaved* saved);

/// The result of the call that the frame at `level` was making, or JS_UNINITIALIZED if none.
static JSValue js_finish_inner(JSContext* ctx, const JSLeaving* leaving, int level,
                               const JSSaved* saved) {
  const JSExit* exit = leaving->exit;
  if (++level < exit->frame_count) {
    return exit->frames[level].link == JS_LINK_WALK ? js_finish_walk(ctx, leaving, level, saved)
                                                    : js_finish_inlined(ctx, leaving, level, saved);
  }
  // Every frame now has references of its own, and no script has run yet.
  for (int i = 0; i < exit->held_count; i++) JS_FreeValue(ctx, js_saved_value(ctx, saved++));
  return JS_UNINITIALIZED;
}

/// Fills in the current frame, and finishes any call that it was making.
static void js_rebuild_frame(JSContext* ctx, const JSLeaving* leaving, int level,
                             const JSSaved* saved, JSCall* call) {
  const JSExit* exit = leaving->exit;
  const JSExitFrame* frame = &exit->frames[level];
  JSStackFrame* sf = ctx->rt->current_stack_frame;
  const JSFunctionBytecode* b = js_code_of(sf->cur_func);

  saved = js_restore(ctx, saved, sf->arg_buf, b->arg_count);
  saved = js_restore(ctx, saved, sf->var_buf, b->var_count + frame->stack_count);
  call->sp = sf->var_buf + b->var_count + frame->stack_count;
  call->pc = sf->cur_pc = b->byte_code_buf + frame->pc;
  call->run_start = b->byte_code_buf + (uint32_t)js_saved[frame->run_start];
  if (leaving->stop != JS_STOP_NEVER) call->stop = leaving->stop;
  const JSValue result = js_finish_inner(ctx, leaving, level, saved);
  const BOOL threw = JS_IsUninitialized(result) ? leaving->threw : JS_IsException(result);
  if (!JS_IsUninitialized(result) && !threw && frame[1].link != JS_LINK_SETTER)
    *call->sp++ = result;
  else
    JS_FreeValue(ctx, result);
  call->then = threw ? JS_THEN_THROW : frame->returning ? JS_THEN_RETURN : JS_THEN_CONTINUE;
}

/// Makes the frame that an inlined call never had, and interprets it to its end.
static JSValue js_finish_inlined(JSContext* ctx, const JSLeaving* leaving, int level,
                                 const JSSaved* saved) {
  JSRuntime* rt = ctx->rt;
  const int link = leaving->exit->frames[level].link;
  int* levels = link == JS_LINK_PLAIN && rt->max_calls ? &rt->calls : &rt->depth;
  JSValue head[JS_FRAME_HEAD];
  JSCall call = {0};
  JSStackFrame* sf = &call.frame;

  saved = js_restore(ctx, saved, head, JS_FRAME_HEAD);
  const JSFunctionBytecode* b = js_code_of(head[0]);
  sf->cur_func = head[0];
  call.this_obj = head[1];
  call.new_target = head[2];
  call.local_buf = sf->arg_buf =
      alloca(sizeof(JSValue) * (b->arg_count + b->var_count + b->stack_size));
  sf->var_buf = sf->arg_buf + b->arg_count;
  sf->arg_count = b->arg_count;
  sf->js_mode = b->js_mode;
  init_list_head(&sf->var_ref_list);
  sf->prev_frame = rt->current_stack_frame;
  rt->current_stack_frame = sf;
  ++*levels;
  js_rebuild_frame(ctx, leaving, level, saved, &call);
  JSValue result = js_resume(ctx, &call);
  --*levels;
  if (link == JS_LINK_CONSTRUCTOR && !JS_IsException(result)) result = JS_DupValue(ctx, head[1]);
  for (int i = 0; i < JS_FRAME_HEAD; i++) JS_FreeValue(ctx, head[i]);
  return result;
}

/// Calls back for the element at `index`. JS_UNINITIALIZED if that is a hole to be passed over.
static JSValue js_call_back(JSContext* ctx, int built_in, JSValue* walk, int index) {
  JSValue element;

  if (built_in >= JS_BUILT_IN_FIND) {
    element = JS_GetPropertyValue(ctx, walk[JS_WALK_ARRAY], JS_NewInt32(ctx, index));
    if (JS_IsException(element)) return element;
  } else {
    const int present = JS_TryGetPropertyInt64(ctx, walk[JS_WALK_ARRAY], index, &element);
    if (present <= 0) return present < 0 ? JS_EXCEPTION : JS_UNINITIALIZED;
  }
  set_value(ctx, &walk[JS_WALK_ELEMENT], element);
  JSValue args[] = {walk[JS_WALK_RESULT], element, JS_NewInt32(ctx, index), walk[JS_WALK_ARRAY]};
  const int first = built_in == JS_BUILT_IN_REDUCE ? 0 : 1;
  return JS_Call(ctx, walk[JS_WALK_CALLBACK], JS_UNDEFINED, countof(args) - first, args + first);
}

/// Takes the callback's answer. FALSE if the result is now known.
static BOOL js_take_answer(JSContext* ctx, int built_in, JSValue* walk, int index, JSValue answer) {
  JSValue* result = &walk[JS_WALK_RESULT];

  if (built_in == JS_BUILT_IN_REDUCE) {
    set_value(ctx, result, answer);
  } else if (built_in == JS_BUILT_IN_MAP) {
    JS_DefinePropertyValueInt64(ctx, *result, index, answer, JS_PROP_C_W_E);
  } else if (JS_ToBoolFree(ctx, answer) != (built_in == JS_BUILT_IN_EVERY)) {
    const JSValue element = walk[JS_WALK_ELEMENT];
    if (built_in == JS_BUILT_IN_FOR_EACH) return TRUE;
    if (built_in == JS_BUILT_IN_FILTER) {
      JS_DefinePropertyValueInt64(ctx, *result, JS_VALUE_GET_OBJ(*result)->u.array.count,
                                  JS_DupValue(ctx, element), JS_PROP_C_W_E);
      return TRUE;
    }
    *result = built_in == JS_BUILT_IN_FIND         ? JS_DupValue(ctx, element)
              : built_in == JS_BUILT_IN_FIND_INDEX ? JS_NewInt32(ctx, index)
                                                   : JS_NewBool(ctx, built_in == JS_BUILT_IN_SOME);
    return FALSE;
  }
  return TRUE;
}

/// Goes on with a built-in that calls back, from where compiled code had got to.
static JSValue js_finish_walk(JSContext* ctx, const JSLeaving* leaving, int level,
                              const JSSaved* saved) {
  JSRuntime* rt = ctx->rt;
  JSValue walk[JS_WALK_SLOTS];

  saved = js_restore(ctx, saved, walk, JS_WALK_SLOTS);
  const int built_in = js_built_in_of(JS_VALUE_GET_OBJ(walk[JS_WALK_FUNCTION]));
  JSStackFrame frame = {.prev_frame = rt->current_stack_frame, .cur_func = walk[JS_WALK_FUNCTION]};
  rt->current_stack_frame = &frame;
  rt->depth += 2;
  // Compiled code lets it grow, but it may now be left with holes.
  if (built_in == JS_BUILT_IN_MAP)
    JS_VALUE_GET_OBJ(walk[JS_WALK_RESULT])->prop[0].u.value = walk[JS_WALK_LENGTH];
  JSValue answer = js_finish_inner(ctx, leaving, level, saved);
  for (int i = JS_VALUE_GET_INT(walk[JS_WALK_INDEX]); i < JS_VALUE_GET_INT(walk[JS_WALK_LENGTH]);
       i++, answer = JS_UNINITIALIZED) {
    if (JS_IsUninitialized(answer)) answer = js_call_back(ctx, built_in, walk, i);
    if (JS_IsUninitialized(answer)) continue;
    if (JS_IsException(answer) || !js_take_answer(ctx, built_in, walk, i, answer)) break;
  }
  const JSValue result = JS_IsException(answer) ? answer : JS_DupValue(ctx, walk[JS_WALK_RESULT]);
  rt->depth -= 2;
  rt->current_stack_frame = frame.prev_frame;
  for (int i = 0; i < JS_WALK_SLOTS; i++) JS_FreeValue(ctx, walk[i]);
  return result;
}

static JSValue js_exit(JSContext* ctx, JSCall* call, const JSExit* exit) {
  JSRuntime* rt = ctx->rt;
  const JSSaved* saved = exit->values;
  JSLeaving leaving = {exit, JS_STOP_NEVER, JS_IsException(js_saved_value(ctx, saved++))};
  // Each of these frames now takes a turn of the interpreter's loop on the real stack.
  const uint32_t extra = (exit->frame_count - 1) * 1024;

  rt->budget = (int64_t)js_saved[0];
  if (exit->owner && !leaving.threw && rt->budget >= JS_BUDGET_RESERVE) {
    rt->compiler->on_exit(rt->compiler, exit->owner);
    leaving.stop = JS_STOP_TO_REPORT;
  }
  for (int i = 0; i < exit->object_count; i++)
    saved = js_make_unmade(ctx, saved, &exit->objects[i]);
  rt->compiled_stack_used += extra;
  js_rebuild_frame(ctx, &leaving, 0, saved + JS_FRAME_HEAD, call);
  rt->compiled_stack_used -= extra;
  return JS_UNINITIALIZED;
}
