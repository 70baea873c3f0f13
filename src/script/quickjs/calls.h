// Part of quickjs.c: the ways into a function, and the frames of calls that stay in the loop.

/// Calls any value but a plain bytecode function.
static no_inline JSValue js_call_other(JSContext* ctx, JSValueConst func_obj, JSValueConst this_obj,
                                       int argc, JSValue* argv, int flags) {
  /* a built-in and its helpers take up to twice the stack of a bytecode function */
  JS_NEST(ctx, 2, JS_EXCEPTION);
  JSClassCall* call_func = NULL;
  JSValue result;

  if (js_poll_interrupts(ctx)) return JS_EXCEPTION;
  if (likely(!ctx->rt->call_observer) &&
      js_call_plainly(ctx, func_obj, this_obj, argc, argv, &result))
    return result;
  if (JS_VALUE_GET_TAG(func_obj) == JS_TAG_OBJECT)
    call_func = ctx->rt->class_array[JS_VALUE_GET_OBJ(func_obj)->class_id].call;
  if (!call_func) return JS_ThrowTypeError(ctx, "not a function");
  if (unlikely(ctx->rt->call_observer)) ctx->rt->call_observer(ctx->rt->run_opaque, JS_UNDEFINED);
  result = call_func(ctx, func_obj, this_obj, argc, (JSValueConst*)argv, flags);
  if (unlikely(ctx->rt->call_observer)) ctx->rt->call_observer(ctx->rt->run_opaque, func_obj);
  return result;
}

static force_inline BOOL js_is_bytecode_function(JSValueConst val) {
  return JS_VALUE_GET_TAG(val) == JS_TAG_OBJECT &&
         JS_VALUE_GET_OBJ(val)->class_id == JS_CLASS_BYTECODE_FUNCTION;
}

static force_inline JSValue JS_CallInternal(JSContext* ctx, JSValueConst func_obj,
                                            JSValueConst this_obj, JSValueConst new_target,
                                            int argc, JSValue* argv, int flags) {
  if (js_is_bytecode_function(func_obj))
    return js_call_bytecode(ctx, func_obj, this_obj, new_target, argc, argv, flags);
  return js_call_other(ctx, func_obj, this_obj, argc, argv, flags);
}

typedef struct JSCall {
  JSStackFrame frame;
  JSValue this_obj, new_target;
  JSValue *argv, *local_buf;
  int argc, outer_depth;
  /* the rest is for a call that stays in the loop */
  struct JSCall* caller;
  const uint8_t* caller_run_start;
  int outer_calls;
  uint8_t is_method, is_tail;
} JSCall;

/// Runtimes take turns and it is empty between turns, so all share it. A level stands for 64
/// values, or for 256 where there are only JS_SetMaxDepth()'s.
static uint64_t js_call_stack[JS_MAX_CALL_LEVELS * (sizeof(JSCall) + 64 * sizeof(JSValue)) / 8];
