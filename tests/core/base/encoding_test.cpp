#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"

using namespace gg;

namespace {

template <class... Values>
uint64_t hash_of(Values... values) {
  Hasher hasher;
  (hasher.add(values), ...);
  return hasher.finish();
}

}  // namespace

TEST_CASE("an empty stream hashes to XXH3's reference value") {
  CHECK(to_hex(Hasher().finish()) == "2d06800538d394c2");
}

TEST_CASE("the hash sees every bit of a number, but only one NaN") {
  CHECK(hash_of(0.0) != hash_of(-0.0));
  CHECK(hash_of(3.0F) != hash_of(std::nextafter(3.0F, 4.0F)));
  CHECK(hash_of(NAN) == hash_of(-NAN));
  CHECK(hash_of("ab", "c") != hash_of("a", "bc"));
}

TEST_CASE("numbers are written with the digits that tell them apart") {
  CHECK(number_text(std::nextafter(3.0F, 4.0F)) == "3.0000002");
  CHECK(number_text(3.0) == "3");
  CHECK(number_text(-0.0) == "-0");
  CHECK(clip("año", 2) == "a");
}
