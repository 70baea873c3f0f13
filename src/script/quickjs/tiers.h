// Part of quickjs.c: counts calls and loops for the compiler, and enters the code that it makes.

/// Shared as js_call_stack is.
static uint64_t js_compiled_stack[JS_COMPILED_STACK_SIZE / 8];

/// So many calls from a built-in make its caller hot.
enum { JS_HOT_CALLBACKS = 4096 };

void JS_SetCompiler(JSRuntime* rt, JSCompiler* compiler) { rt->compiler = compiler; }

static force_inline uint32_t js_tier_of(const JSRuntime* rt, const JSFunctionBytecode* b) {
  return 2 * b->number + (rt->run_observer != NULL);
}

/// Near any limit the interpreter runs alone. Compiling takes real stack too, hence the half.
static force_inline BOOL js_far_from_limits(const JSRuntime* rt) {
  return rt->budget >= JS_BUDGET_RESERVE && rt->depth < rt->max_depth / 2 &&
         (rt->calls + JS_DEPTH_RESERVE < rt->max_calls || !rt->max_calls);
}

static force_inline BOOL js_has_stack_for(const JSRuntime* rt, const JSEntry* entry) {
  return rt->compiled_stack_used + entry->stack_bytes <= JS_COMPILED_STACK_SIZE;
}

/// The code for a call of `b` that is about to begin, or NULL.
static force_inline JSEntry* js_entry_of(JSRuntime* rt, const JSFunctionBytecode* b) {
  JSCompiler* compiler = rt->compiler;
  if (!compiler || !js_far_from_limits(rt)) return NULL;
  JSTier* tier = &compiler->tiers[js_tier_of(rt, b)];
  JSEntry* entry = tier->entry;
  if (!entry && --tier->calls_left < 0) entry = compiler->on_call(compiler, js_tier_of(rt, b));
  return entry && js_has_stack_for(rt, entry) ? entry : NULL;
}

/// The `stop` of a call that the interpreter begins.
static force_inline int js_first_stop(JSRuntime* rt) {
  if (likely(!rt->compiler || !rt->compiler->watches_call)) return JS_STOP_NEVER;
  rt->compiler->watches_call = FALSE;
  return JS_STOP_TO_REPORT;
}

/// Interprets the rest of the current frame, and pops it.
static JSValue js_resume(JSContext* ctx, JSCall* call) {
  call->caller = NULL;
  call->outer_depth = ctx->rt->depth;
  return js_call_bytecode(ctx, JS_MKPTR(JS_TAG_INT, call), JS_UNDEFINED, JS_UNDEFINED, 0, NULL,
                          JS_CALL_FLAG_RESUME);
}

/// The code keeps its locals to itself, so the frame's are written only by an exit.
static force_inline JSValue js_run_compiled(JSContext* ctx, JSEntry* entry, JSValueConst func_obj,
                                            JSValueConst this_obj, JSValueConst new_target,
                                            int argc, JSValue* argv) {
  JSRuntime* rt = ctx->rt;
  const JSFunctionBytecode* b = js_code_of(func_obj);
  const uint32_t outer_used = rt->compiled_stack_used;
  JSCall* call = (JSCall*)((uint8_t*)js_compiled_stack + outer_used);
  JSStackFrame* sf = &call->frame;

  rt->compiled_stack_used += entry->stack_bytes;
  entry->count++;
  call->this_obj = this_obj;
  call->new_target = new_target;
  call->stop = JS_STOP_NEVER;
  call->argc = argc;
  call->argv = argv;
  call->local_buf = sf->arg_buf = (JSValue*)(call + 1);
  sf->var_buf = sf->arg_buf + b->arg_count;
  sf->arg_count = b->arg_count;
  sf->cur_func = func_obj;
  sf->js_mode = b->js_mode;
  init_list_head(&sf->var_ref_list);
  sf->prev_frame = rt->current_stack_frame;
  rt->current_stack_frame = sf;
  JSValue result = entry->code(ctx, call, sf->var_buf + b->var_count + b->stack_size);
  if (unlikely(JS_IsUninitialized(result))) result = js_resume(ctx, call);
  rt->current_stack_frame = sf->prev_frame;
  rt->compiled_stack_used = outer_used;
  return result;
}

/// The turns of `map` and its kin are no loop of their caller's, though it could inline them.
static no_inline void js_warm_caller(JSRuntime* rt) {
  const JSStackFrame* built_in = rt->current_stack_frame;
  const JSStackFrame* caller = built_in ? built_in->prev_frame : NULL;
  if (!caller || js_is_bytecode_function(built_in->cur_func) ||
      !js_is_bytecode_function(caller->cur_func))
    return;
  rt->compiler->tiers[js_tier_of(rt, js_code_of(caller->cur_func))].calls_left = 0;
}

/// A call from C.
static force_inline JSValue js_call_compiled(JSContext* ctx, JSEntry* entry, JSValueConst func_obj,
                                             JSValueConst this_obj, JSValueConst new_target,
                                             int argc, JSValue* argv, int flags) {
  JSRuntime* rt = ctx->rt;
  const JSFunctionBytecode* b = js_code_of(func_obj);
  const BOOL copies = argc < b->arg_count || (flags & JS_CALL_FLAG_COPY_ARGV);
  const int outer_depth = rt->depth;

  if (unlikely(entry->count % JS_HOT_CALLBACKS == JS_HOT_CALLBACKS - 1)) js_warm_caller(rt);
  rt->budget--;
  rt->depth += js_frame_levels((copies ? b->arg_count : 0) + b->var_count + b->stack_size);
  const JSValue result = js_run_compiled(ctx, entry, func_obj, this_obj, new_target, argc, argv);
  rt->depth = outer_depth;
  return result;
}

/// A call from one script function to another, which is compiled if it has an `entry`. It leaves
/// `argv` as it was.
static force_inline JSValue js_call_outside_loop(JSContext* ctx, JSEntry* entry,
                                                 JSValueConst func_obj, JSValueConst this_obj,
                                                 int argc, JSValue* argv) {
  JSRuntime* rt = ctx->rt;
  const int outer_depth = rt->depth, outer_calls = rt->calls;
  JSValue result;

  if (!js_begin_plain_call(ctx, js_code_of(func_obj), argc)) return JS_EXCEPTION;
  if (likely(entry != NULL)) {
    result = js_run_compiled(ctx, entry, func_obj, this_obj, JS_UNDEFINED, argc, argv);
  } else {
    const uint32_t outer_used = rt->call_stack_used;
    result =
        js_call_bytecode(ctx, func_obj, this_obj, JS_UNDEFINED, argc, argv, JS_CALL_FLAG_PLAIN);
    rt->call_stack_used = outer_used;
  }
  rt->depth = outer_depth;
  rt->calls = outer_calls;
  return result;
}

static no_inline JSValue js_call_from_loop(JSContext* ctx, JSEntry* entry, JSValueConst func_obj,
                                           JSValueConst this_obj, int argc, JSValue* argv) {
  return js_call_outside_loop(ctx, entry, func_obj, this_obj, argc, argv);
}

/// The interpreter has jumped back to `call->pc`. If the loop is compiled, this runs it, and `call`
/// then says where to go on.
static no_inline void js_turn(JSContext* ctx, JSCall* call, const JSFunctionBytecode* b) {
  JSRuntime* rt = ctx->rt;
  JS_BOOL watched = call->stop == JS_STOP_TO_REPORT;

  rt->compiler->tiers[js_tier_of(rt, b)].turns_left = 0;
  if (!js_far_from_limits(rt)) return;
  JSEntry* entry =
      rt->compiler->on_turn(rt->compiler, js_tier_of(rt, b), call->pc - b->byte_code_buf, &watched);
  call->stop = watched ? JS_STOP_TO_REPORT : JS_STOP_NEVER;
  if (!entry || !js_has_stack_for(rt, entry)) return;
  const uint32_t outer_used = rt->compiled_stack_used;
  rt->compiled_stack_used += entry->stack_bytes;
  entry->count++;
  entry->code(ctx, call, (uint8_t*)js_compiled_stack + outer_used);
  rt->compiled_stack_used = outer_used;
}

/// Tells the compiler what the instruction at `pc` is about to meet.
static void js_report(JSContext* ctx, int opcode, const uint8_t* pc, JSValue* sp);
