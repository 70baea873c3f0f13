#include "base/hash.hpp"

#ifdef __EMSCRIPTEN__
// The vector code of xxHash includes it inside `extern "C"`, which its templates do not allow.
#include <emscripten.h>
#endif
#include <xxhash.h>

#include <charconv>

namespace gg {

void Hasher::add_bytes(const void* bytes, size_t size) {
  append(static_cast<uint32_t>(size));
  if (size == 0) return;
  if (used_ + size <= block_.size()) {
    // In WebAssembly, a `memcpy` of unknown size calls the host, and most texts here are short.
    if (size >= 8 && size <= 16) {
      std::memcpy(&block_[used_], bytes, 8);
      std::memcpy(&block_[used_ + size - 8], static_cast<const char*>(bytes) + size - 8, 8);
    } else if (size >= 4 && size < 8) {
      std::memcpy(&block_[used_], bytes, 4);
      std::memcpy(&block_[used_ + size - 4], static_cast<const char*>(bytes) + size - 4, 4);
    } else {
      std::memcpy(&block_[used_], bytes, size);
    }
    used_ += size;
    return;
  }
  flush();
  state_ = XXH3_64bits_withSeed(bytes, size, state_);
}

void Hasher::flush() {
  state_ = XXH3_64bits_withSeed(block_.data(), used_, state_);
  used_ = 0;
}

std::string to_hex(uint64_t value) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, value >>= 4) {
    *digit = "0123456789abcdef"[value & 15];
  }
  return text;
}

std::optional<uint64_t> from_hex(std::string_view text) {
  uint64_t value = 0;
  const char* start = text.data();
  const char* end = start + text.size();
  if (text.size() != 16 || std::from_chars(start, end, value, 16).ptr != end) return {};
  return value;
}

}  // namespace gg
