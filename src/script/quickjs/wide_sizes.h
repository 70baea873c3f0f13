// Part of quickjs.c: sizes of blocks that cannot wrap around where size_t has 32 bits.

/// 'size' has no brackets on purpose: its leading product is then worked out in 64 bits.
#define JS_WIDE_SIZE(size) js_saturate_size((uint64_t)1 * size)
#define js_malloc(ctx, size) js_malloc(ctx, JS_WIDE_SIZE(size))
#define js_malloc_rt(rt, size) js_malloc_rt(rt, JS_WIDE_SIZE(size))
#define js_mallocz(ctx, size) js_mallocz(ctx, JS_WIDE_SIZE(size))
#define js_mallocz_rt(rt, size) js_mallocz_rt(rt, JS_WIDE_SIZE(size))
#define js_realloc(ctx, ptr, size) js_realloc(ctx, ptr, JS_WIDE_SIZE(size))
#define js_realloc_rt(rt, ptr, size) js_realloc_rt(rt, ptr, JS_WIDE_SIZE(size))
#define js_realloc2(ctx, ptr, size, pslack) js_realloc2(ctx, ptr, JS_WIDE_SIZE(size), pslack)

static inline size_t js_saturate_size(uint64_t size) { return size > SIZE_MAX ? SIZE_MAX : size; }
