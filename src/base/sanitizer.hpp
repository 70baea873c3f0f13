#pragma once

#include <cstddef>

#ifdef __SANITIZE_ADDRESS__
#define GG_ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GG_ASAN 1
#endif
#endif

#ifdef GG_ASAN
#include <sanitizer/asan_interface.h>
/// For the allocator, which works in the bytes that it forbids to everyone else. Inlined,
/// it would be checked with its caller.
#define GG_UNCHECKED __attribute__((no_sanitize("address"), noinline))
#else
#define GG_UNCHECKED
#endif

namespace gg {

#ifdef GG_ASAN
inline constexpr bool sanitized = true;
inline void forbid(const void* start, size_t size) { __asan_poison_memory_region(start, size); }
inline void allow(const void* start, size_t size) { __asan_unpoison_memory_region(start, size); }
#else
inline constexpr bool sanitized = false;
inline void forbid(const void* /*start*/, size_t /*size*/) {}
inline void allow(const void* /*start*/, size_t /*size*/) {}
#endif

}  // namespace gg
