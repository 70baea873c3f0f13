#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gg::compiler {

/// The encodings of WebAssembly's binary format.
class Bytes {
 public:
  Bytes& byte(uint8_t value) {
    data.push_back(value);
    return *this;
  }
  Bytes& raw(std::string_view bytes) {
    data.insert(data.end(), bytes.begin(), bytes.end());
    return *this;
  }
  /// LEB128.
  Bytes& number(uint64_t value) {
    for (; value >= 0x80; value >>= 7) byte(static_cast<uint8_t>(value | 0x80));
    return byte(static_cast<uint8_t>(value));
  }
  Bytes& signed_number(int64_t value) {
    for (; value < -0x40 || value >= 0x40; value >>= 7) byte(static_cast<uint8_t>(value | 0x80));
    return byte(static_cast<uint8_t>(value & 0x7f));
  }
  Bytes& name(std::string_view text) { return number(text.size()).raw(text); }
  /// With its length first.
  Bytes& sized(const Bytes& inner) {
    number(inner.data.size());
    data.insert(data.end(), inner.data.begin(), inner.data.end());
    return *this;
  }

  std::vector<uint8_t> data;
};

}  // namespace gg::compiler
