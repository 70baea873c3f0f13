#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "base/heap.hpp"

namespace gg {

/// Why work in an arena was cut short.
enum class Fatal : uint8_t { none, memory, operations, contacts };

/// One block of memory that holds all the mutable state of a match, or of a bot. It never moves,
/// so a copy of its bytes, put back in place, is a perfect rewind.
class Arena {
 public:
  /// A copy of an arena's bytes. It is good only for the arena that made it.
  class Image {
   public:
    [[nodiscard]] size_t size() const { return size_; }

   private:
    friend class Arena;
    std::vector<Heap::Span> spans_;
    std::unique_ptr<std::byte[]> bytes_;  // NOLINT(*-avoid-c-arrays): a vector would zero it first
    size_t size_ = 0;
  };

  /// 64 MiB with 32-bit pointers, and twice that with 64-bit ones, whose values are larger.
  static constexpr uint32_t default_capacity = sizeof(void*) * (16U << 20);

  explicit Arena(uint32_t capacity = default_capacity);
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

  [[nodiscard]] Image save() const;
  void restore(const Image& image);
  /// The greatest share of the capacity that was in use, from 0 to 1.
  [[nodiscard]] double peak_use() const;

  /// Leaves the innermost `run` at once. Nothing may count on destructors running on the way.
  [[noreturn]] static void leave(Fatal reason);
  /// WebAssembly does run destructors during `leave`; those that follow pointers must check this.
  [[nodiscard]] static bool leaving() { return leaving_ != Fatal::none; }

  /// These use the current arena, or the process's heap outside any `run`. They never return null.
  [[nodiscard]] static void* allocate(size_t size);
  [[nodiscard]] static void* resize(void* pointer, size_t size);
  static void release(void* pointer);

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
  [[nodiscard]] Fatal enter(void (*work)(void*), void* closure);

  static inline Fatal leaving_ = Fatal::none;
  Heap* heap_;
  uint32_t capacity_;
};

}  // namespace gg
