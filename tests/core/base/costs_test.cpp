#include "base/costs.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>

using namespace gg;

namespace {

template <class Count>
concept Multiplies = requires(Count count) { Cost::cell.times(count); };

/// A container of any size, which takes no memory.
struct Many {
  uint64_t count;
  [[nodiscard]] uint64_t size() const { return count; }
};

TEST_CASE("no number is a price, and no count of the platform's width multiplies one") {
  STATIC_CHECK_FALSE(std::constructible_from<Operations, int>);
  STATIC_CHECK_FALSE(std::constructible_from<Operations, Steps>);
  STATIC_CHECK_FALSE(Multiplies<size_t>);
  STATIC_CHECK_FALSE(Multiplies<ptrdiff_t>);
  STATIC_CHECK_FALSE(Multiplies<double>);
  STATIC_CHECK(Multiplies<int>);
}

TEST_CASE("a price is multiplied in 64 bits") {
  CHECK(Cost::grid_byte.times(Many{16'384}).times(Many{262'144}).count() == int64_t{1} << 32);
}

TEST_CASE("only whole lots are charged") {
  CHECK(Cost::text_bytes.times(15).count() == 0);
  CHECK(Cost::text_bytes.times(47).count() == 2);
}

TEST_CASE("products and sums stop at the most, and never wrap") {
  const Many endless{std::numeric_limits<uint64_t>::max()};
  const Operations most = Cost::joint.times(endless);
  CHECK(most.count() == Operations::most);
  CHECK(most.times(endless) == most);
  CHECK(most + most == most);
  CHECK(Cost::joint.times(-1) == most);
  CHECK(Operations().times(endless) == Operations());
}

}  // namespace
