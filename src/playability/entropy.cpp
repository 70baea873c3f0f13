#include "playability/entropy.hpp"

#include <map>
#include <numeric>

#include "gg_libm.h"

namespace gg::playability {
namespace {

/// A rational number, as the exponent of each prime.
using Factors = std::map<uint32_t, int64_t>;

void multiply_by_power(Factors& factors, uint32_t base, int64_t exponent) {
  for (uint32_t prime = 2; uint64_t{prime} * prime <= base; ++prime) {
    for (; base % prime == 0; base /= prime) factors[prime] += exponent;
  }
  if (base > 1) factors[base] += exponent;
}

}  // namespace

// With n the sum of the counts c, n times the entropy is log2(n^n / product of c^c). That logarithm
// is an integer if the odd primes cancel, and otherwise irrational, so on no boundary of
// truncation.
int64_t entropy_millibits(std::span<const uint32_t> counts) {
  const uint32_t total = std::accumulate(counts.begin(), counts.end(), 0U);
  if (total == 0) return 0;
  Factors factors;
  multiply_by_power(factors, total, total);
  for (const uint32_t count : counts) multiply_by_power(factors, count, -int64_t{count});

  double bits = 0;
  for (const auto& [prime, exponent] : factors) {
    bits += static_cast<double>(exponent) * (prime == 2 ? 1 : gg_log2(prime));
  }
  return static_cast<int64_t>(1000 * bits) / total;
}

}  // namespace gg::playability
