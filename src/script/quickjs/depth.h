// Part of quickjs.c: counts levels of nesting, in place of bytes of the stack.

/// The levels that a frame with 'value_count' values on the C stack takes.
static inline int js_frame_levels(int value_count) { return 1 + (value_count >> 8); }

typedef struct JSNesting {
  JSRuntime* rt;
  int outer_depth;
} JSNesting;

static inline void js_unnest(JSNesting* nesting) { nesting->rt->depth = nesting->outer_depth; }

/// Takes 'levels' until the enclosing block ends. If there are not that many left, throws and
/// returns 'failure'.
#define JS_NEST(ctx, levels, failure)                                                    \
  JSNesting nesting __attribute__((cleanup(js_unnest))) = {(ctx)->rt, (ctx)->rt->depth}; \
  if (unlikely((nesting.rt->depth += (levels)) > nesting.rt->max_depth))                 \
  return JS_ThrowStackOverflow(ctx), (failure)

void JS_SetMaxCalls(JSRuntime* rt, int levels) {
  rt->max_calls = min_int(levels, JS_MAX_CALL_LEVELS);
}

void JS_SetMaxDepth(JSRuntime* rt, int depth) { rt->max_depth = depth; }
