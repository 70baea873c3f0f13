#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/hash.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

using namespace gg;

namespace {

template <class... Values>
uint64_t hash_of(Values... values) {
  Hasher hasher;
  (hasher.add(values), ...);
  return hasher.finish();
}

std::string refusal_of(const std::string& text) {
  try {
    (void)JsonReader(parse_json(text, "el archivo"), "el archivo")["a"].at(1).integer(0, 9);
  } catch (const Refusal& refusal) {
    return refusal.reason.words();
  }
  return "";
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

TEST_CASE("bad JSON is refused with its cause and place") {
  CHECK(refusal_of("\xEF\xBB\xBF{\r\n\"a\": [1, 2]\r\n}").empty());
  CHECK(refusal_of(R"({"a": [1, 2.5]})") ==
        R"(en el archivo, "a[1]" debe ser un entero entre 0 y 9)");
  CHECK(refusal_of("{}") == R"(el archivo debe tener "a")");
  CHECK(refusal_of(R"({"a": [1,)").ends_with("el texto se corta antes de terminar"));
  CHECK(refusal_of("{\n\"a\": x}").ends_with("falla en la linea 2, byte 8"));
  CHECK(refusal_of("[1e999]").ends_with("demasiado grande"));
  CHECK(refusal_of(std::string(1'000'000, '[')).ends_with("niveles de anidamiento"));
}
