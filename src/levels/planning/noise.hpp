#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "levels/level.hpp"

namespace gg::levels {

/// Seeded fields over the cells, computed where they are read and never stored.
class Noise {
 public:
  static constexpr int range = 256;

  Noise(uint64_t seed, int wavelength) : seed_(seed), wavelength_(wavelength) {}

  /// From 0 to `below` - 1, unrelated from cell to cell and from `channel` to `channel`.
  [[nodiscard]] int white(Cell at, int channel, int below) const {
    const auto bits = [](int value, unsigned shift) {
      return static_cast<uint64_t>(static_cast<uint16_t>(value)) << shift;
    };
    uint64_t state = seed_ ^ bits(at.x, 0) ^ bits(at.y, 16) ^ bits(at.z, 32) ^ bits(channel, 48);
    return static_cast<int>(((split_mix(state) >> 32U) * static_cast<uint64_t>(below)) >> 32U);
  }

  /// Value noise from 0 to `range` - 1: white noise on a coarse grid, interpolated linearly.
  [[nodiscard]] int smooth(Cell at, int channel) const {
    const int w = wavelength_;
    const Cell corner{at.x / w, at.y / w, at.z / w};
    const Cell inside = at - (corner * w);
    int sum = 0;
    for (int i = 0; i < 8; ++i) {
      const Cell side{i % 2, i / 2 % 2, i / 4};
      const int weight = (side.x == 1 ? inside.x : w - inside.x) *
                         (side.y == 1 ? inside.y : w - inside.y) *
                         (side.z == 1 ? inside.z : w - inside.z);
      if (weight > 0) sum += weight * white(corner + side, channel, range);
    }
    return sum / (w * w * w);
  }

 private:
  uint64_t seed_;
  int wavelength_;
};

/// The channels of a Noise. Those with a layer or a lane added to them leave room for it.
namespace channel {
inline constexpr int terrain = 0;
inline constexpr int hazard = 2;
inline constexpr int toggle = 3;
inline constexpr int shape = 4;
inline constexpr int lane = 16;
inline constexpr int phase = 48;
}  // namespace channel

}  // namespace gg::levels
