// Part of quickjs.c: charges the engine's own work, and bounds what cannot be charged.

void JS_ChargeEngineWork(JSContext* ctx) { ctx->rt->charged_ctx = ctx; }

static force_inline void js_charge_engine(JSRuntime* rt, int64_t operations) {
  if (rt->charged_ctx) js_charge(rt->charged_ctx, operations);
}

/// For libregexp and libunicode.
void lre_charge_engine(void* ctx, int64_t operations) {
  js_charge_engine(((JSContext*)ctx)->rt, operations);
}

void unicode_charge_engine(void* rt, int64_t operations) { js_charge_engine(rt, operations); }

/// One turn of a loop that only compares: sixteen make an operation.
static force_inline void js_step(JSContext* ctx) {
  if (unlikely(++ctx->rt->steps % 16 == 0)) js_charge_engine(ctx->rt, 1);
}

/// One more link of a prototype chain, or of a bucket. The first few are free.
static force_inline void js_charge_link(JSContext* ctx, int* links) {
  if (unlikely(++*links > 6)) js_charge_engine(ctx->rt, 1);
}

/// Work that depends on addresses, or on which atoms, shapes and garbage exist, cannot be charged.
/// Too much of it ends the run as lack of memory does, which also differs between platforms.
static no_inline void js_toil(JSRuntime* rt, int64_t steps) {
  if (rt->charged_ctx && (rt->toil -= steps) < 0) js_malloc_rt(rt, SIZE_MAX);
}

/// One more link of a list. The first few are free.
static force_inline void js_toil_link(JSRuntime* rt, int* links) {
  if (unlikely(++*links % 16 == 0)) js_toil(rt, 48);
}

static int js_exponent(double d) { return (int)((float64_as_uint64(d) >> 52) & 0x7ff) - 1023; }
