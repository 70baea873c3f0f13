#include "base/arena.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstdlib>
#include <cstring>

#include "base/sanitizer.hpp"

namespace gg {
namespace {

/// The innermost `Arena::run`. The core has no threads.
struct Current {
  Heap* heap = nullptr;
  uint32_t capacity = 0;
  std::jmp_buf* exit = nullptr;
};
Current current;

class CurrentScope {
 public:
  explicit CurrentScope(Current inner) : outer_(std::exchange(current, inner)) {}
  CurrentScope(const CurrentScope&) = delete;
  CurrentScope& operator=(const CurrentScope&) = delete;
  CurrentScope(CurrentScope&&) = delete;
  CurrentScope& operator=(CurrentScope&&) = delete;
  ~CurrentScope() { current = outer_; }

 private:
  Current outer_;
};

/// Apart from its caller, so that no C++ object shares a frame with setjmp.
__attribute__((noinline)) void call_until_exit(void (*work)(void*), void* closure) {
  if (setjmp(*current.exit) == 0) work(closure);  // NOLINT(cert-err52-cpp)
}

bool in_current(const void* pointer) {
  return reinterpret_cast<uintptr_t>(pointer) - reinterpret_cast<uintptr_t>(current.heap) <
         current.capacity;
}

void* or_throw(void* pointer) {
  if (pointer == nullptr) throw std::bad_alloc();
  return pointer;
}

}  // namespace

// The system commits pages as they are touched, so the unused capacity costs only addresses.
Arena::Arena(uint32_t capacity)
    : heap_(new (or_throw(std::malloc(capacity))) Heap(capacity)), capacity_(capacity) {}

Arena::~Arena() {
  allow(heap_, capacity_);
  std::free(heap_);
}

Fatal Arena::enter(void (*work)(void*), void* closure) {
  std::jmp_buf exit;
  const CurrentScope scope({.heap = heap_, .capacity = capacity_, .exit = &exit});
  call_until_exit(work, closure);
  heap_->settle();
  return std::exchange(leaving_, Fatal::none);
}

void Arena::leave(Fatal reason) {
  leaving_ = reason;
  std::longjmp(*current.exit, 1);  // NOLINT(cert-err52-cpp)
}

void* Arena::allocate(size_t size) {
  if (current.heap == nullptr) return or_throw(std::malloc(std::max<size_t>(size, 1)));
  void* pointer = current.heap->allocate(size);
  if (pointer == nullptr) leave(Fatal::memory);
  return pointer;
}

void* Arena::resize(void* pointer, size_t size) {
  if (pointer == nullptr) return allocate(size);
  if (!in_current(pointer)) return or_throw(std::realloc(pointer, std::max<size_t>(size, 1)));
  void* moved = current.heap->resize(pointer, size);
  if (moved == nullptr) leave(Fatal::memory);
  return moved;
}

void Arena::release(void* pointer) {
  if (!in_current(pointer)) {
    std::free(pointer);
  } else if (!leaving()) {
    current.heap->release(pointer);
  }
}

Arena::Image Arena::save() const {
  Image image;
  image.spans_ = heap_->live_spans();
  for (const Heap::Span& span : image.spans_) image.size_ += span.size;
  image.bytes_.reset(new std::byte[image.size_]);
  allow(heap_, heap_->top());
  std::byte* out = image.bytes_.get();
  for (const Heap::Span& span : image.spans_) {
    std::memcpy(out, reinterpret_cast<const std::byte*>(heap_) + span.offset, span.size);
    out += span.size;
  }
  heap_->poison(heap_->top());
  return image;
}

void Arena::restore(const Image& image) {
  const Heap::Span last = image.spans_.back();
  const uint32_t extent = std::max(heap_->top(), last.offset + last.size);
  allow(heap_, extent);
  const std::byte* in = image.bytes_.get();
  for (const Heap::Span& span : image.spans_) {
    std::memcpy(reinterpret_cast<std::byte*>(heap_) + span.offset, in, span.size);
    in += span.size;
  }
  heap_->poison(extent);
}

double Arena::peak_use() const { return static_cast<double>(heap_->peak()) / capacity_; }

}  // namespace gg
