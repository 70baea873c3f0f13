#include "base/arena.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>

#include "base/sanitizer.hpp"

namespace gg {
namespace {

constexpr uint32_t mebibyte = 1U << 20;
constexpr bool narrow_pointers = sizeof(void*) == 4;

/// Apart from its caller, so that no C++ object shares a frame with setjmp.
__attribute__((noinline)) void call_until_exit(std::jmp_buf& exit, void (*work)(void*),
                                               void* closure) {
  if (setjmp(exit) == 0) work(closure);  // NOLINT(cert-err52-cpp)
}

[[noreturn]] void misplaced(const char* what) {
  (void)std::fputs(what, stderr);
  std::abort();
}

void* or_throw(void* pointer) {
  if (pointer == nullptr) throw std::bad_alloc();
  return pointer;
}

/// Tries once more after collecting garbage, and leaves the run if that is not enough.
template <class Attempt>
__attribute__((noinline)) void* retry(Heap& heap, Attempt attempt) {
  if (heap.collector.collect != nullptr) heap.collector.collect(heap.collector.owner, true);
  heap.merge_quick_lists();
  void* pointer = attempt();
  if (pointer != nullptr) return pointer;
  heap.spent = true;
  Arena::leave(Fatal::memory);
}

/// Any allocation may collect, but few do. Under the sanitizers many do, at a bounded cost.
[[maybe_unused]] void collect_needlessly(const Heap& heap) {
  constexpr size_t steps_per_allocation = 100;
  static size_t wait = 0;
  if (heap.collector.collect == nullptr) {
    wait = 0;
  } else if (wait-- == 0) {
    wait = heap.collector.collect(heap.collector.owner, false) / steps_per_allocation;
  }
}

}  // namespace

// With 64-bit pointers, a script's values take at most twice the bytes, and a `String` 32 for 12.
// So three times the limit holds the same data, and collects no more often. An array that grows
// leaves gaps of up to twice its size where, in WebAssembly, it may have grown in place: hence the
// extent.
Arena::Arena()
    : Arena(narrow_pointers
                ? Size{.nominal = 64 * mebibyte, .limit = 64 * mebibyte, .extent = 64 * mebibyte}
                : Size{.nominal = 128 * mebibyte,
                       .limit = 192 * mebibyte,
                       .extent = 448 * mebibyte}) {}

Arena::Arena(uint32_t bytes)
    : Arena(Size{.nominal = bytes, .limit = bytes, .extent = Image::whole_chunks(bytes)}) {}

// The system commits pages as they are touched, so the unused extent costs only addresses.
Arena::Arena(Size size)
    : heap_(new (or_throw(std::malloc(size.extent))) Heap(size.extent, size.limit)), size_(size) {}

Arena::~Arena() {
  allow(heap_, size_.extent);
  std::free(heap_);
}

Fatal Arena::enter(void (*work)(void*), void* closure) {
  std::jmp_buf exit;
  const Scope scope({.heap = heap_, .extent = size_.extent, .exit = &exit});
  call_until_exit(exit, work, closure);
  heap_->settle();
  return std::exchange(leaving_, Fatal::none);
}

void Arena::leave(Fatal reason) {
  leaving_ = reason;
  std::longjmp(*current_.exit, 1);  // NOLINT(cert-err52-cpp)
}

Heap& Arena::current_heap() {
  if (current_.heap == nullptr) misplaced("state was allocated outside Arena::run\n");
  return *current_.heap;
}

Heap& Arena::heap_of(const void* pointer) {
  if (!in_current(pointer)) misplaced("state was changed outside its arena's run\n");
  return *current_.heap;
}

void Arena::collect_with(Heap::Collector collector) { current_heap().collector = collector; }

void Arena::note_collection(size_t freed) { current_heap().note_collection(freed); }

void* Arena::allocate_carefully(size_t size) {
  if (current_.scratch) [[unlikely]]
    return or_throw(std::malloc(size));
  Heap& heap = current_heap();
  if constexpr (sanitized) collect_needlessly(heap);
  void* pointer = heap.allocate(size);
  return pointer != nullptr ? pointer : retry(heap, [&heap, size] { return heap.allocate(size); });
}

void* Arena::resize(void* pointer, size_t size) {
  if (pointer == nullptr) return allocate(size);
  Heap& heap = heap_of(pointer);
  if constexpr (sanitized) collect_needlessly(heap);
  const auto attempt = [&heap, pointer, size] { return heap.resize(pointer, size); };
  void* moved = attempt();
  return moved != nullptr ? moved : retry(heap, attempt);
}

void Arena::release_carefully(void* pointer) {
  if (current_.scratch) [[unlikely]]
    return std::free(pointer);
  if (pointer != nullptr && !leaving()) heap_of(pointer).release(pointer);
}

Arena::Image Arena::save() const {
  const uint32_t extent = Image::whole_chunks(heap_->top());
  const std::vector<Heap::Span> spans = heap_->live_spans();
  allow(heap_, extent);
  last_ = Image(reinterpret_cast<const std::byte*>(heap_), spans, last_);
  heap_->poison(extent);
  return last_;
}

void Arena::restore(const Image& image) {
  const uint32_t extent = std::min(size_.extent, std::max(heap_->top(), image.extent()));
  allow(heap_, extent);
  image.write_to(reinterpret_cast<std::byte*>(heap_));
  heap_->poison(extent);
  last_ = image;
}

double Arena::peak_use() const {
  return heap_->spent ? 1 : std::min(static_cast<double>(heap_->peak()) / size_.nominal, 0.99);
}

}  // namespace gg
