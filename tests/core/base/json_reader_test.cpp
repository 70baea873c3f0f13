#include "base/json_reader.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"

using namespace gg;

namespace {

std::string refusal_of(const std::string& text) {
  try {
    (void)JsonReader::open(text, "el archivo")["a"].at(1).integer(0, 9);
  } catch (const Refusal& refusal) {
    return refusal.reason.words();
  }
  return "";
}

/// What the JSON library makes of a text, as the end of our message. Empty if it takes it.
std::string verdict_of_library(const std::string& text) {
  try {
    const Json tree = Json::parse(text);
    return "";
  } catch (const Json::parse_error& error) {
    return error.byte > text.size() ? "antes de terminar" : "byte " + std::to_string(error.byte);
  } catch (const Json::out_of_range&) {
    return "demasiado grande";
  }
}

/// Reads every value through the reader, compares it with the library's, and counts them.
size_t compare(const JsonReader& reader, const Json& expected) {
  size_t count = 1;
  if (expected.is_object()) {
    std::vector<std::string> keys;
    for (const auto& entry : expected.items()) {
      keys.push_back(entry.key());
      REQUIRE(reader.has(entry.key()));
      count += entry.value().is_null() ? 1 : compare(reader[entry.key()], entry.value());
    }
    REQUIRE(reader.keys() == keys);
  } else if (expected.is_array()) {
    REQUIRE(reader.size() == expected.size());
    for (size_t i = 0; i < expected.size(); ++i) count += compare(reader.at(i), expected[i]);
  } else if (expected.is_string()) {
    REQUIRE(reader.text() == expected.get<std::string>());
  } else if (expected.is_number()) {
    REQUIRE(reader.number() == expected.get<double>());
  } else if (expected.is_boolean()) {
    REQUIRE(reader.boolean() == expected.get<bool>());
  }
  REQUIRE(reader.equals(expected));
  return count;
}

const std::string sample =
    "{\"a\" : [ 1, -0, 2.5e-3, 1E+30, 18446744073709551615, true, false, null, [], { } ],\r\n"
    R"("b\u0041": "\"\\\/\b\f\n\r\t\u00f1\u20AC\ud83c\udf31]},", "ñ€🌱": {"c": [[0], "d"]}})";

}  // namespace

TEST_CASE("bad JSON is refused with its cause and place") {
  CHECK(refusal_of("\xEF\xBB\xBF{\r\n\"a\": [1, 2]\r\n}").empty());
  CHECK(refusal_of(R"({"a": [1, 2.5]})") ==
        R"(en el archivo, "a[1]" debe ser un entero entre 0 y 9)");
  CHECK(refusal_of("{}") == R"(el archivo debe tener "a")");
  CHECK(refusal_of(R"({"a": [1,)").ends_with("el texto se corta antes de terminar"));
  CHECK(refusal_of("{\n\"a\": x}").ends_with("falla en la linea 2, byte 8"));
  CHECK(refusal_of("[1e999]").ends_with("demasiado grande"));
  CHECK(refusal_of("[" + std::string(400, '9') + "]").ends_with("demasiado grande"));
  CHECK(refusal_of(std::string(1'000'000, '[')).ends_with("niveles de anidamiento"));
}

TEST_CASE("a zero byte does not end a document") {
  const std::string good = R"({"a": [1, 2]})";
  CHECK(refusal_of(good + '\0' + "junk").ends_with("falla en la linea 1, byte 14"));
  CHECK(refusal_of(good + '\0').ends_with("byte 14"));
  CHECK(refusal_of(good + '\n' + '\0').ends_with("linea 2, byte 15"));
}

TEST_CASE("a repeated key keeps its first place and its last value") {
  const JsonReader reader = JsonReader::open(R"({"a": 1, "b": 2, "\u0061": 3})");
  CHECK(reader.keys() == std::vector<std::string>{"a", "b"});
  CHECK(reader["a"].number() == 3);
}

TEST_CASE("a list can be read in any order") {
  const JsonReader list = JsonReader::open("[10, [11], 12]");
  CHECK(list.at(2).number() == 12);
  CHECK(list.at(0).number() == 10);
  CHECK(list.at(1).source() == "[11]");
  CHECK_THROWS_AS(list.at(3), Refusal);
}

TEST_CASE("values are equal whatever their spelling or the order of their keys") {
  const JsonReader reader = JsonReader::open(R"({"a": [1.0, "\u0078"], "b": null})");
  CHECK(reader.equals(Json::parse(R"({"b": null, "a": [1, "x"]})")));
  for (const char* other : {R"({"a": [1, "x"]})", R"({"a": [1, "x"], "c": null})",
                            R"({"a": [1], "b": null})", R"({"a": [1, "x", 2], "b": null})",
                            R"({"a": [1, "y"], "b": null})", R"({"a": {}, "b": null})", "[]"}) {
    CHECK(!reader.equals(Json::parse(other)));
  }
}

TEST_CASE("the reader agrees with the JSON library on damaged documents") {
  CHECK(compare(JsonReader::open(sample), Json::parse(sample)) ==
        JsonReader::open(sample).values());
  constexpr std::string_view bytes =
      "{}[]:,\"\\ \n-+.0189eEudDcft\x1f\x7f\x80\x8f\x90\x9f\xa0\xbf\xc1\xc2\xe0\xed\xf0\xf4\xf5";
  Random random(1);
  const auto below = [&](size_t count) { return static_cast<size_t>(random.next() % count); };
  int taken = 0;
  for (int round = 0; round < 6000; ++round) {
    std::string text = sample;
    for (size_t edits = 1 + below(2); edits > 0; --edits) {
      const size_t at = below(text.size());
      const size_t removed = below(3);
      const size_t added = below(2);
      text.replace(at, removed, added, bytes[below(bytes.size())]);
    }
    if (round % 20 == 0) text.resize(below(text.size()));
    CAPTURE(text);
    const std::string verdict = verdict_of_library(text);
    if (verdict.empty()) {
      ++taken;
      compare(JsonReader::open(text), Json::parse(text));
    } else {
      REQUIRE(refusal_of(text).ends_with(verdict));
    }
  }
  CHECK(taken > 1000);
  CHECK(taken < 5000);
}
