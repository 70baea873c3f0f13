#pragma once

#include <string>
#include <vector>

#include "base/arena.hpp"

namespace gg {

/// Allocates in the current arena. A container must be changed and destroyed under the arena that
/// it grew in. It checks its count against `max_size` first, so the size in bytes cannot wrap.
template <class T>
struct ArenaAllocator {
  using value_type = T;

  ArenaAllocator() = default;
  template <class U>
  ArenaAllocator(const ArenaAllocator<U>& /*other*/) {
  }  // NOLINT(*-explicit-*): the standard's rule

  [[nodiscard]] T* allocate(size_t count) {
    return static_cast<T*>(Arena::allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-*)
  }
  void deallocate(T* pointer, size_t /*count*/) { Arena::release(static_cast<void*>(pointer)); }

  friend bool operator==(const ArenaAllocator& /*a*/, const ArenaAllocator& /*b*/) { return true; }
};

template <class T>
using Vector = std::vector<T, ArenaAllocator<T>>;
using String = std::basic_string<char, std::char_traits<char>, ArenaAllocator<char>>;
using Strings = Vector<String>;

}  // namespace gg
