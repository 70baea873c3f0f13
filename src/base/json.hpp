#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"

namespace gg {

/// Lives on the process's heap, never in an arena.
using Json = nlohmann::ordered_json;

inline constexpr const char* bad_request = "PETICION_INVALIDA";

/// Throws a Refusal with `code` that names `what` ("la grabacion") and the place.
[[nodiscard]] Json parse_json(std::string_view text, std::string_view what,
                              const char* code = bad_request);
/// One line. Bytes that are not UTF-8, such as a script's lone surrogates, become U+FFFD.
[[nodiscard]] std::string json_text(const Json& value);
/// Writes whole numbers without a fraction, as JavaScript does.
[[nodiscard]] Json json_number(double value);
/// As values: the order of an object's keys does not count.
[[nodiscard]] bool same_json(const Json& a, const Json& b);

/// A value inside a document, which knows its path and refuses to be read as what it is not.
class JsonReader {
 public:
  /// `what` names the document in messages. It, `code` and `value` must outlive the reader.
  JsonReader(const Json& value, const char* what, const char* code = bad_request)
      : value_(&value), what_(what), code_(code) {}

  [[nodiscard]] JsonReader operator[](std::string_view key) const;
  /// Nothing if the key is missing or null.
  [[nodiscard]] std::optional<JsonReader> find(std::string_view key) const;
  /// An optional boolean.
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  /// The length of an array.
  [[nodiscard]] size_t size() const;
  [[nodiscard]] JsonReader at(size_t index) const;

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] const Json& object() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  /// The bounds must be within 2^53.
  [[nodiscard]] int64_t integer(int64_t min, int64_t max) const;

  /// `problem` continues the sentence that the path begins: "debe ser un texto".
  [[noreturn]] void refuse(const std::string& problem) const;

 private:
  [[nodiscard]] JsonReader child(const Json& value, const std::string& step) const;

  const Json* value_;
  const char* what_;
  const char* code_;
  std::string path_;
};

}  // namespace gg
