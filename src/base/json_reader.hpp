#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/refusal.hpp"

namespace gg {

inline constexpr const char* bad_request = "PETICION_INVALIDA";

/// A value inside a document, which knows its path and refuses to be read as what it is not. It
/// reads the text in place, so whatever nobody asks for takes no memory.
class JsonReader {
 public:
  /// Checks the shape and the syntax of a whole document. Every refusal has `code`, and calls the
  /// document `what` ("la grabacion"). All three must outlive the reader and its children.
  [[nodiscard]] static JsonReader open(std::string_view text, const char* what = "la peticion",
                                       const char* code = bad_request);
  /// This value as a document of its own.
  [[nodiscard]] JsonReader as_document(const char* what, const char* code = bad_request) const {
    return {source_, what, code, ""};
  }

  [[nodiscard]] JsonReader operator[](std::string_view key) const;
  /// Nothing if the key is missing or null. Of a repeated key, the last value counts.
  [[nodiscard]] std::optional<JsonReader> find(std::string_view key) const;
  /// Whether the key is there, even with null.
  [[nodiscard]] bool has(std::string_view key) const { return member(key) != nullptr; }
  /// An optional boolean.
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  /// The length of an array.
  [[nodiscard]] size_t size() const;
  /// It goes on from the last one asked for, so ask in order.
  [[nodiscard]] JsonReader at(size_t index) const;

  [[nodiscard]] bool is_object() const { return source_[0] == '{'; }
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  /// The bounds must be within 2^53.
  [[nodiscard]] int64_t integer(int64_t min, int64_t max) const;

  /// As it is written.
  [[nodiscard]] std::string_view source() const { return source_; }
  /// The same, of what must be an object.
  [[nodiscard]] std::string_view object() const;
  /// As values: the order of an object's keys does not count.
  [[nodiscard]] bool equals(const Json& other) const;
  /// How many values it is made of, itself included.
  [[nodiscard]] size_t values() const;
  /// A tree takes up to a hundred bytes a value, so bound `values()` first.
  [[nodiscard]] Json tree() const { return Json::parse(source_); }

  /// `problem` continues the sentence that the path begins: "debe ser un texto".
  [[noreturn]] void refuse(const Reason& problem) const;

 private:
  struct Member {
    std::string key;
    std::string_view value;
  };

  JsonReader(std::string_view source, const char* what, const char* code, std::string path)
      : source_(source), what_(what), code_(code), path_(std::move(path)) {}

  [[nodiscard]] const std::vector<Member>& members() const;
  [[nodiscard]] const Member* member(std::string_view key) const;
  [[nodiscard]] bool is_number() const;

  std::string_view source_;
  const char* what_;
  const char* code_;
  std::string path_;

  // What earlier calls found, so that the text is walked once.
  mutable std::optional<std::vector<Member>> members_;
  mutable std::optional<size_t> size_;
  /// The text of an array from the item `next_` on.
  mutable std::string_view rest_;
  mutable size_t next_ = SIZE_MAX;
};

}  // namespace gg
