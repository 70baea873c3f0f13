#include "base/random.hpp"

#include <algorithm>

namespace gg {
namespace {

using Words = std::array<uint32_t, 16>;

void quarter_round(Words& words, size_t a, size_t b, size_t c, size_t d) {
  const auto mix = [&](size_t sum, size_t added, size_t turned, int bits) {
    words[sum] += words[added];
    words[turned] = std::rotl(words[turned] ^ words[sum], bits);
  };
  mix(a, b, d, 16);
  mix(c, d, b, 12);
  mix(a, b, d, 8);
  mix(c, d, b, 7);
}

/// The first block of ChaCha20 (RFC 8439) under a nonce of zeros, as little-endian words.
std::array<uint64_t, 8> chacha20_block(const Random::State& key) {
  Words first{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  std::ranges::copy(std::bit_cast<std::array<uint32_t, 8>>(key), first.begin() + 4);
  Words words = first;
  for (int pair = 0; pair < 10; ++pair) {
    for (size_t i = 0; i < 4; ++i) quarter_round(words, i, 4 + i, 8 + i, 12 + i);
    for (size_t i = 0; i < 4; ++i) {
      quarter_round(words, i, 4 + ((i + 1) % 4), 8 + ((i + 2) % 4), 12 + ((i + 3) % 4));
    }
  }
  for (size_t i = 0; i < words.size(); ++i) words[i] += first[i];
  return std::bit_cast<std::array<uint64_t, 8>>(words);
}

}  // namespace

uint64_t Random::next_keyed() {
  const std::array<uint64_t, 8> block = chacha20_block(state_);
  std::copy_n(block.begin(), state_.size(), state_.begin());
  return block[state_.size()];
}

}  // namespace gg
