// Part of quickjs.c: lets the host's allocator run the collector, and watch it.

void JS_SetCollectionObserver(JSRuntime* rt, JSCollectionObserver* fn) { rt->gc_observer = fn; }

size_t JS_CollectForAllocation(JSRuntime* rt, BOOL needed) {
  if (rt->gc_running || rt->gc_phase != JS_GC_PHASE_NONE || rt->malloc_gc_threshold == SIZE_MAX ||
      rt->toil < 0)
    return 0;
  JS_RunGC(rt);
  if (needed) rt->toil -= rt->gc_work;
  return rt->gc_work;
}
