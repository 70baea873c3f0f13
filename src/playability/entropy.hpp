#pragma once

#include <cstdint>
#include <span>

namespace gg::playability {

/// The Shannon entropy of some counts, in thousandths of a bit, truncated. Their sum must fit in
/// 32 bits. It is exact wherever the entropy is rational, so 1.75 bits is never 1749.
[[nodiscard]] int64_t entropy_millibits(std::span<const uint32_t> counts);

}  // namespace gg::playability
