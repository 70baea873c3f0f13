#pragma once

#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "base/heap.hpp"
#include "base/image.hpp"

namespace gg {

/// Why work in an arena was cut short.
enum class Fatal : uint8_t { none, memory, operations, contacts };

/// One block of memory that holds all the mutable state of a match, or of a bot. It never moves,
/// so a copy of its bytes, put back in place, is a perfect rewind.
class Arena {
 public:
  /// A copy of an arena's bytes. It is good only for the arena that made it.
  using Image = gg::Image;

  /// The size for a match: 64 MiB in WebAssembly, and natively enough for whatever fits in that.
  Arena();
  explicit Arena(uint32_t bytes);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  Arena(Arena&&) = delete;
  Arena& operator=(Arena&&) = delete;
  ~Arena();

  /// Runs `work` with this as the current arena. After any result but `none`, what the arena holds
  /// may be half changed: read plain values from it, then drop or restore it.
  template <class Work>
  [[nodiscard]] Fatal run(Work work) {
    return enter([](void* closure) { (*static_cast<Work*>(closure))(); }, &work);
  }

  /// Shares whatever has not changed with the image that was last saved or restored.
  [[nodiscard]] Image save() const;
  void restore(const Image& image);
  /// The memory that all its images hold together, that last one included.
  [[nodiscard]] size_t image_bytes() const { return last_.family_bytes(); }
  /// The greatest share of its memory that was in use, garbage aside. 1 only once it has run out.
  [[nodiscard]] double peak_use() const;

  /// Leaves the innermost `run` at once. Nothing may count on destructors running on the way.
  [[noreturn]] static void leave(Fatal reason);
  /// WebAssembly does run destructors during `leave`; those that follow pointers must check this.
  [[nodiscard]] static bool leaving() { return leaving_ != Fatal::none; }

  /// Runs `work` on the process's own heap, for a tool that borrows code which matches also run.
  /// What it allocates must be gone when it returns.
  template <class Work>
  [[nodiscard]] static auto scratch(Work work) {
    const Scope none({.scratch = true});
    return work();
  }

  /// The current arena calls `collector` before it runs out of memory.
  static void collect_with(Heap::Collector collector);
  /// Tells the current arena that `freed` bytes were garbage.
  static void note_collection(size_t freed);

  /// These use the current arena, and never return null. Outside any `run`, or given a block of
  /// another arena, they end the process: no snapshot could hold that state.
  [[nodiscard]] static void* allocate(size_t size) {
    void* pointer =
        !sanitized && current_.heap != nullptr ? current_.heap->allocate(size) : nullptr;
    return pointer != nullptr ? pointer : allocate_carefully(size);
  }
  [[nodiscard]] static void* resize(void* pointer, size_t size);
  static void release(void* pointer) {
    if (!in_current(pointer) || leaving()) return release_carefully(pointer);
    current_.heap->release(pointer);
  }

  template <class T, class... Arguments>
  [[nodiscard]] static T* make(Arguments&&... arguments) {
    static_assert(alignof(T) <= 8);
    return new (allocate(sizeof(T))) T(std::forward<Arguments>(arguments)...);
  }

  template <class T>
  static void destroy(T* object) {
    object->~T();
    release(object);
  }

 private:
  struct Size {
    /// What `peak_use` is a share of.
    uint32_t nominal;
    /// For the blocks in use.
    uint32_t limit;
    /// For those and the gaps between them.
    uint32_t extent;
  };

  /// The innermost `run`. The core has no threads.
  struct Current {
    Heap* heap;
    uint32_t extent;
    std::jmp_buf* exit;
    bool scratch;
  };

  class Scope {
   public:
    explicit Scope(Current inner) : outer_(std::exchange(current_, inner)) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    Scope(Scope&&) = delete;
    Scope& operator=(Scope&&) = delete;
    ~Scope() { current_ = outer_; }

   private:
    Current outer_;
  };

  explicit Arena(Size size);
  [[nodiscard]] static Heap& current_heap();
  [[nodiscard]] static bool in_current(const void* pointer) {
    return reinterpret_cast<uintptr_t>(pointer) - reinterpret_cast<uintptr_t>(current_.heap) <
           current_.extent;
  }
  [[nodiscard]] static Heap& heap_of(const void* pointer);
  [[nodiscard]] static void* allocate_carefully(size_t size);
  static void release_carefully(void* pointer);
  [[nodiscard]] Fatal enter(void (*work)(void*), void* closure);

  static inline Fatal leaving_ = Fatal::none;
  static inline Current current_{};
  Heap* heap_;
  Size size_;
  mutable Image last_;
};

}  // namespace gg
