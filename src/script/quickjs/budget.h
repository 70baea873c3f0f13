// Part of quickjs.c: the exact count of operations.

void JS_SetBudgetHandler(JSRuntime* rt, JSBudgetHandler* fn, void* opaque) {
  rt->budget_handler = fn;
  rt->budget_opaque = opaque;
}

void JS_SetBudget(JSRuntime* rt, int64_t operations) {
  rt->budget = operations;
  rt->toil = JS_MAX_TOIL;
}

int64_t JS_GetBudget(JSRuntime* rt) { return rt->budget; }

static no_inline __attribute__((noreturn)) void js_out_of_budget(JSContext* ctx) {
  JSRuntime* rt = ctx->rt;
  /* objects may be half built, so the collector must not run again */
  rt->malloc_gc_threshold = SIZE_MAX;
  rt->depth = rt->calls = rt->compiled_stack_used = 0;
  if (rt->budget_handler) rt->budget_handler(ctx, rt->budget_opaque);
  abort();
}

/// A charge must not depend on addresses, reference counts, the room in a block, whether a string
/// is wide, or which atoms and shapes exist: the allocator and the collector decide those.
static force_inline void js_charge(JSContext* ctx, int64_t operations) {
  if (unlikely((ctx->rt->budget -= operations) < 0)) js_out_of_budget(ctx);
}

void JS_Charge(JSContext* ctx, int64_t operations) { js_charge(ctx, operations); }
