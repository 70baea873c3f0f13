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

static force_inline JSFunctionBytecode* js_code_of(JSValueConst function) {
  return JS_VALUE_GET_OBJ(function)->u.func.function_bytecode;
}

/// Which instructions the loop stops before, by way of OP_invalid.
enum { JS_STOP_NEVER, JS_STOP_TO_REPORT, JS_STOP_AFTER_NEXT, JS_STOP_NOW, JS_STOP_FOR_HOOK };
/// How the loop takes up a call again.
enum { JS_THEN_CONTINUE, JS_THEN_THROW, JS_THEN_RETURN };

enum {
  /// `func_obj` holds a JSCall, which goes on in the current frame.
  JS_CALL_FLAG_RESUME = 1 << 3,
  /// It is already charged and counted, as a call that stays in the loop is.
  JS_CALL_FLAG_PLAIN = 1 << 4,
};

struct JSCall {
  JSStackFrame frame;
  JSValue this_obj, new_target;
  JSValue *argv, *local_buf;
  int argc, outer_depth;
  uint8_t stop;
  /* where it goes on, after compiled code */
  uint8_t then;
  const uint8_t *pc, *run_start;
  JSValue* sp;
  /* the rest is for a call that stays in the loop */
  struct JSCall* caller;
  const uint8_t* caller_run_start;
  int outer_calls;
  uint8_t is_method, is_tail;
};

/// For the frames of compiled code, which count for as much as they take of the real stack. It
/// comes on top of the deepest script, and both must fit in a Worker's: docs/reference/language.md.
enum { JS_COMPILED_STACK_SIZE = 32 * 1024 };

/// Runtimes take turns and it is empty between turns, so all share it. A level stands for 64
/// values, or for 256 where there are only JS_SetMaxDepth()'s. The arguments of a call from
/// compiled code come on top.
static uint64_t js_call_stack[(JS_MAX_CALL_LEVELS * (sizeof(JSCall) + 64 * sizeof(JSValue)) +
                               JS_COMPILED_STACK_SIZE) /
                              8];

/// Charges for a call from one script function to another, and takes its levels. FALSE if it threw.
static force_inline BOOL js_begin_plain_call(JSContext* ctx, const JSFunctionBytecode* b,
                                             int argc) {
  JSRuntime* rt = ctx->rt;
  const int values = (argc < b->arg_count ? b->arg_count : 0) + b->var_count + b->stack_size;
  const int depth = rt->depth + (rt->max_calls ? 0 : js_frame_levels(values));
  const int calls = rt->calls + (rt->max_calls ? 1 + (values >> 6) : 0);

  js_charge(ctx, 1);
  if (unlikely(rt->max_calls ? calls > rt->max_calls : depth > rt->max_depth)) {
    JS_ThrowStackOverflow(ctx);
    return FALSE;
  }
  rt->depth = depth;
  rt->calls = calls;
  return TRUE;
}

#include "tiers.h"

static force_inline JSValue JS_CallInternal(JSContext* ctx, JSValueConst func_obj,
                                            JSValueConst this_obj, JSValueConst new_target,
                                            int argc, JSValue* argv, int flags) {
  if (!js_is_bytecode_function(func_obj))
    return js_call_other(ctx, func_obj, this_obj, argc, argv, flags);
  JSEntry* entry = js_entry_of(ctx->rt, js_code_of(func_obj));
  return entry ? js_call_compiled(ctx, entry, func_obj, this_obj, new_target, argc, argv, flags)
               : js_call_bytecode(ctx, func_obj, this_obj, new_target, argc, argv, flags);
}
