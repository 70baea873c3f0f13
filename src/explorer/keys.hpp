#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/random.hpp"

// Quick hashes and roundings, by which the explorer tells states apart. None is ever stored.
namespace gg::explorer {

using Key = uint64_t;

[[nodiscard]] constexpr Key mix(Key key, uint64_t value) {
  key = (key ^ value) * 0x9e3779b97f4a7c15;
  key = (key ^ (key >> 32)) * 0xd6e8feb86659fd93;
  return (key ^ (key >> 29)) + 1;
}

template <class... More>
[[nodiscard]] constexpr Key key_of(More... values) {
  Key key = 1;
  ((key = mix(key, static_cast<uint64_t>(values))), ...);
  return key;
}

[[nodiscard]] inline Key mix_text(Key key, std::string_view text) {
  if (text.empty()) return key + 1;
  for (size_t at = 0; at < text.size(); at += 8) {
    uint64_t word = 0;
    std::memcpy(&word, text.data() + at, std::min<size_t>(8, text.size() - at));
    key = mix(key, word);
  }
  return key;
}

/// All NaNs are one, and so are both zeros.
[[nodiscard]] inline uint64_t bits_of(double value) {
  return value == value ? std::bit_cast<uint64_t>(value + 0.0) : 1;
}

/// Which step of `size` a value is in. The borders avoid round numbers, where things come to rest.
[[nodiscard]] inline int64_t step_of(double value, double size) {
  const double step = std::floor((value / size) + 0.37);
  return step == step ? static_cast<int64_t>(std::clamp(step, -1e15, 1e15)) : 0;
}

/// 0 below `least`, and then one more for each doubling, with the value's sign.
[[nodiscard]] inline int64_t magnitude_of(double value, double least) {
  const double times = std::abs(value) / least;
  if (!(times >= 1)) return 0;
  const int64_t doublings = std::bit_width(static_cast<uint64_t>(std::min(times, 1e15)));
  return value < 0 ? -doublings : doublings;
}

/// Below `count`, with each doubling of the rank as likely as the one before.
[[nodiscard]] inline size_t early_rank(Random& random, size_t count) {
  const uint64_t least = uint64_t{1} << random.below(std::bit_width(uint64_t{count}));
  return static_cast<size_t>(least - 1 + random.below(std::min(least, count + 1 - least)));
}

[[nodiscard]] inline bool one_in(Random& random, uint64_t times) {
  return random.below(times) == 0;
}

template <class List>
[[nodiscard]] const auto& any_of(Random& random, const List& list) {
  return list[static_cast<size_t>(random.below(list.size()))];
}

}  // namespace gg::explorer
