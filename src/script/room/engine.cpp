#include "script/room/engine.hpp"

#include <array>
#include <limits>

#include "base/flatten.hpp"
#include "world/limits.hpp"

// The engine's count of bytes in use decides when it collects cycles.

GG_FLATTEN void* js_host_allocate(JSMallocState* usage, size_t size) {
  void* pointer = gg::Arena::allocate(size);
  usage->malloc_size += gg::Heap::footprint(pointer);
  return pointer;
}

GG_FLATTEN void js_host_release(JSMallocState* usage, void* pointer) {
  if (pointer == nullptr) return;
  usage->malloc_size -= gg::Heap::footprint(pointer);
  gg::Arena::release(pointer);
}

GG_FLATTEN void* js_host_resize(JSMallocState* usage, void* pointer, size_t size) {
  if (size == 0) {
    js_host_release(usage, pointer);
    return nullptr;
  }
  if (pointer == nullptr) return js_host_allocate(usage, size);
  usage->malloc_size -= gg::Heap::footprint(pointer);
  void* moved = gg::Arena::resize(pointer, size);
  usage->malloc_size += gg::Heap::footprint(moved);
  return moved;
}

namespace gg {
namespace {

constexpr JSMallocFunctions script_memory{.js_malloc = js_host_allocate,
                                          .js_free = js_host_release,
                                          .js_realloc = js_host_resize,
                                          .js_malloc_usable_size = Heap::usable_size};

size_t collect(void* runtime, bool needed) {
  return JS_CollectForAllocation(static_cast<JSRuntime*>(runtime), needed ? 1 : 0);
}

}  // namespace

JSRuntime* make_runtime() {
  JSRuntime* runtime = JS_NewRuntime2(&script_memory, nullptr);
  JS_SetBudget(runtime, limit::start_operations);
  JS_SetMaxDepth(runtime, limit::call_depth);
  JS_SetStripInfo(runtime, JS_STRIP_SOURCE);
  JS_SetCollectionObserver(runtime, Arena::note_collection);
  return runtime;
}

JSContext* make_context(JSRuntime* runtime, const Edition& edition) {
  const Uncharged built_ins(runtime, edition);
  JSContext* context = JS_NewContext(runtime);
  if (edition.charge_script_engine) JS_ChargeEngineWork(context);
  static_assert(limit::plain_call_depth <= JS_MAX_CALL_LEVELS);
  if (edition.deep_calls) JS_SetMaxCalls(runtime, limit::plain_call_depth);
  Arena::collect_with({.collect = collect, .owner = runtime});
  return context;
}

String stack_of(JSContext* context, const JSThrowSite& site) {
  std::array<char, 1024> text{};
  JS_FormatThrowSite(context, &site, text.data(), text.size());
  return text.data();
}

Uncharged::Uncharged(JSRuntime* runtime, const Edition& edition) : runtime_(runtime) {
  if (!edition.charge_script_engine) return;
  budget_ = JS_GetBudget(runtime);
  JS_SetBudget(runtime, std::numeric_limits<int64_t>::max());
}

Uncharged::~Uncharged() {
  if (budget_) JS_SetBudget(runtime_, *budget_);
}

}  // namespace gg
