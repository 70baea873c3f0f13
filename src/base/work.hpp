#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>

namespace gg {

struct Cost;

/// What a price may be multiplied by: a container, for its size, or an `int`. Never a `size_t` or a
/// `long`, in which a caller's own product would wrap in WebAssembly alone.
template <class T>
concept Countable = std::same_as<T, int32_t> || requires(const T& items) { items.size(); };

template <Countable T>
[[nodiscard]] constexpr uint64_t size_of(const T& items) {
  if constexpr (std::integral<T>) {
    return static_cast<uint64_t>(items);
  } else {
    return items.size();
  }
}

/// An amount of work, the same on every engine. Only the table of `base/costs.hpp` can make one
/// from a number. Sums and products stop at `most`.
template <class Unit>
class Amount {
 public:
  /// Far past every allowance, and still exact as a JSON number.
  static constexpr int64_t most = int64_t{1} << 52;

  constexpr Amount() = default;

  /// This price for each of `items`.
  [[nodiscard]] constexpr Amount times(const Countable auto& items) const {
    const uint64_t size = size_of(items);
    const auto price = static_cast<uint64_t>(count_);
    return Amount(price != 0 && size > most / price ? most : static_cast<int64_t>(price * size));
  }

  constexpr Amount& operator+=(Amount more) {
    count_ = std::min(count_ + more.count_, most);
    return *this;
  }
  [[nodiscard]] friend constexpr Amount operator+(Amount a, Amount b) { return a += b; }
  friend constexpr auto operator<=>(Amount, Amount) = default;

  [[nodiscard]] constexpr int64_t count() const { return count_; }

 private:
  friend Cost;

  constexpr explicit Amount(int64_t count) : count_(count) {}

  int64_t count_ = 0;
};

/// A price for each whole lot of things that are too cheap to price one by one.
template <class Price>
struct PerLot {
  Price price;
  uint32_t lot;

  [[nodiscard]] constexpr Price times(const Countable auto& items) const {
    return price.times(Lots{size_of(items) / lot});
  }

 private:
  struct Lots {
    uint64_t count;
    [[nodiscard]] constexpr uint64_t size() const { return count; }
  };
};

/// What a script's allowance is counted in.
using Operations = Amount<struct OperationUnit>;
/// Operations that only an edition with `charge_world_work` counts.
using Overhead = Amount<struct OverheadUnit>;
/// The world's own work, Box2D's included, which likewise needs that switch. A step is about as
/// long as looking at one node of a tree or a list.
using Steps = Amount<struct StepUnit>;

}  // namespace gg
