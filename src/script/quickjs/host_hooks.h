// Part of quickjs.c: where the host plugs in its clock, its random numbers and its observers.

void JS_SetHostClock(JSRuntime* rt, JSHostNumber* now_ms, void* opaque) {
  rt->host_clock = now_ms;
  rt->host_clock_opaque = opaque;
}

void JS_SetHostRandom(JSRuntime* rt, JSHostNumber* unit, void* opaque) {
  rt->host_random = unit;
  rt->host_random_opaque = opaque;
}

uint32_t* JS_GetHostContext(JSRuntime* rt) { return &rt->host_context; }

void JS_SetRunObserver(JSRuntime* rt, JSRunObserver* fn, void* opaque) {
  rt->run_observer = fn;
  rt->run_opaque = opaque;
}

void JS_SetCallObserver(JSRuntime* rt, JSCallObserver* fn) { rt->call_observer = fn; }
