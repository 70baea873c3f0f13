#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace gg {

static_assert(std::endian::native == std::endian::little, "hashed values are little-endian");

/// Hashes a stream of fixed-width values with XXH3, a block at a time, each seeding the next.
class Hasher {
 public:
  // NOLINTNEXTLINE(*-member-init): the block is written before it is read
  explicit Hasher(uint64_t seed = 0) : state_(seed) {}

  void add(uint32_t value) { append(value); }
  void add(uint64_t value) { append(value); }
  void add(int32_t value) { append(value); }
  void add(int64_t value) { append(value); }
  void add(bool value) { append(static_cast<uint8_t>(value)); }
  /// Every bit counts, but all NaNs are one: their bits differ between processors.
  void add(float value) { append(value == value ? std::bit_cast<uint32_t>(value) : 0x7fc00000U); }
  void add(double value) {
    append(value == value ? std::bit_cast<uint64_t>(value) : uint64_t{0x7ff8} << 48);
  }
  void add(std::string_view text) { add_bytes(text.data(), text.size()); }
  void add(const char* text) { add(std::string_view(text)); }
  /// Adds the length too, so that neighbours cannot trade bytes.
  void add_bytes(const void* bytes, size_t size);

  [[nodiscard]] uint64_t finish() {
    flush();
    return state_;
  }

 private:
  template <class T>
  [[gnu::always_inline]] void append(T value) {
    if (used_ + sizeof value > block_.size()) flush();
    std::memcpy(&block_[used_], &value, sizeof value);
    used_ += sizeof value;
  }
  void flush();

  uint64_t state_;
  size_t used_ = 0;
  std::array<unsigned char, 4096> block_;
};

/// Sixteen lower-case digits.
[[nodiscard]] std::string to_hex(uint64_t value);
[[nodiscard]] std::optional<uint64_t> from_hex(std::string_view text);

}  // namespace gg
