// Part of quickjs.c: where the interpreter and the compiler call the debugger. See hook.h.

/// The `stop` of a call that begins, or goes on, while there is a hook.
static no_inline int js_hook_stop(JSHook* hook, JSStackFrame* sf, const JSFunctionBytecode* b) {
  if (hook->enters(hook, sf, b->tag, sf->cur_pc - b->byte_code_buf)) return JS_STOP_FOR_HOOK;
  return sf->js_mode & JS_MODE_ASYNC ? JS_STOP_NEVER : container_of(sf, JSCall, frame)->stop;
}

/// A straight run also begins where a call does, and `cur_pc` then says so.
static no_inline void js_hook_before(JSHook* hook, JSStackFrame* sf, const uint8_t* pc,
                                     const uint8_t* run_start, const JSValue* sp) {
  hook->stops(hook, sf, pc - js_code_of(sf->cur_func)->byte_code_buf,
              pc == run_start && pc != sf->cur_pc, sp);
}

#define JS_OUTLINE(ctx, event, ...)                                         \
  do {                                                                      \
    JSOutliner* outliner = (ctx)->rt->outliner;                             \
    if (unlikely(outliner != NULL)) outliner->event(outliner, __VA_ARGS__); \
  } while (0)

/// `s` is the parser's state, and `source` points into its text.
#define JS_MARK(s, kind, source)                                                  \
  JS_OUTLINE((s)->ctx, marks, (s)->cur_func, kind, (s)->cur_func->byte_code.size, \
             (source) - (s)->buf_start, (s)->cur_func->scope_level)

/// At the first token of a statement. Those left out run nothing there, or are marked at their
/// test.
#define JS_MARK_START(s)                                                    \
  switch ((s)->token.val) {                                                 \
    case '{':                                                               \
    case ';':                                                               \
    case TOK_FUNCTION:                                                      \
    case TOK_TRY:                                                           \
    case TOK_WHILE:                                                         \
    case TOK_DO: break;                                                     \
    case TOK_DEBUGGER: JS_MARK(s, JS_MARK_DEBUGGER, (s)->token.ptr); break; \
    default: JS_MARK(s, JS_MARK_STATEMENT, (s)->token.ptr);                 \
  }
