#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/arena.hpp"

namespace gg {

/// An array for the length of one step, in the arena and aligned for vectors. It starts as
/// whatever the memory held.
template <class T>
class Scratch {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit Scratch(int32_t capacity)
      : block_(Arena::allocate((static_cast<size_t>(capacity) * sizeof(T)) + 8)),
        items_(reinterpret_cast<T*>(static_cast<char*>(block_) +
                                    (reinterpret_cast<uintptr_t>(block_) & 8U))) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  Scratch(Scratch&&) = delete;
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch() { Arena::release(block_); }

  [[nodiscard]] T& operator[](int32_t index) const { return items_[index]; }
  [[nodiscard]] T* begin() const { return items_; }
  /// After the last that was pushed.
  [[nodiscard]] T* end() const { return items_ + size_; }
  [[nodiscard]] int32_t size() const { return size_; }
  void push(const T& item) { items_[size_++] = item; }
  void resize(int32_t size) { size_ = size; }

 private:
  void* block_;
  T* items_;
  int32_t size_ = 0;
};

}  // namespace gg
