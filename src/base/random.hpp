#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gg {

/// One step of SplitMix64 (Steele, Lea and Flood), which spreads a seed over a generator's state.
constexpr uint64_t split_mix(uint64_t& state) {
  state += 0x9e3779b97f4a7c15;
  uint64_t z = state;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/// xoshiro256** (Blackman and Vigna), unless it has a key. Every draw is integer arithmetic of a
/// fixed width.
class Random {
 public:
  using State = std::array<uint64_t, 4>;

  /// Streams of one seed are unrelated to each other.
  explicit constexpr Random(uint64_t seed, uint64_t stream = 0) {
    if (stream != 0) seed = split_mix(seed) ^ std::rotl(split_mix(stream), 32);
    for (uint64_t& word : state_) word = split_mix(seed);
  }

  [[nodiscard]] static constexpr Random from_state(const State& state) {
    Random random(0);
    random.state_ = state;
    return random;
  }

  /// A stream that cannot be told from its draws. Each takes one block of ChaCha20 under the
  /// state: its first 32 bytes are the next state, and the 8 after them the draw.
  [[nodiscard]] static constexpr Random from_key(const State& key) {
    Random random = from_state(key);
    random.keyed_ = true;
    return random;
  }

  constexpr uint64_t next() {
    if (keyed_) [[unlikely]]
      return next_keyed();
    const uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// In [0, n), for n > 0. Draws that would favour the low values are thrown away.
  constexpr uint64_t below(uint64_t n) {
    const uint64_t surplus = (0 - n) % n;
    uint64_t draw = next();
    while (draw < surplus) draw = next();
    return draw % n;
  }

  /// From `lo` to `hi`, both included. The range must be narrower than 2^63.
  constexpr int64_t between(int64_t lo, int64_t hi) {
    return lo + static_cast<int64_t>(below(static_cast<uint64_t>(hi - lo) + 1));
  }

  /// In [0, 1), with 53 bits.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  [[nodiscard]] constexpr const State& state() const { return state_; }

 private:
  uint64_t next_keyed();

  State state_{};
  bool keyed_ = false;
};

}  // namespace gg
