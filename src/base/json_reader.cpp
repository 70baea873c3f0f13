#include "base/json_reader.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_refusals.hpp"
#include "base/json_shape.hpp"
#include "base/json_syntax.hpp"
#include "base/limits.hpp"

namespace gg {
namespace {

/// The text of an array or an object from its first item, or from its end if it has none.
std::string_view inside(std::string_view container) { return skip_to_value(container.substr(1)); }

bool at_end(std::string_view rest) { return rest[0] == ']' || rest[0] == '}'; }

/// Gives the item that `rest` starts with, and moves on to the next.
std::string_view take_item(std::string_view& rest) {
  const std::string_view item = first_value(rest);
  rest = skip_to_value(rest.substr(item.size()));
  return item;
}

}  // namespace

JsonReader JsonReader::open(std::string_view text, const char* what, const char* code) {
  std::optional<Reason> problem = json_shape_problem(text, limit::document_depth);
  if (!problem) problem = json_syntax_problem(text);
  if (problem) JsonReader(text, what, code, "").refuse(*problem);
  const std::string_view value = skip_to_value(text);
  return {value.substr(0, value.find_last_not_of(" \n\r\t") + 1), what, code, ""};
}

const std::vector<JsonReader::Member>& JsonReader::members() const {
  if (members_) return *members_;
  std::vector<Member> found;
  for (std::string_view rest = inside(object()); !at_end(rest);) {
    std::string key = string_value(take_item(rest));
    const auto earlier = std::ranges::find(found, key, &Member::key);
    (earlier != found.end() ? *earlier : found.emplace_back()) = {std::move(key), take_item(rest)};
  }
  return members_.emplace(std::move(found));
}

const JsonReader::Member* JsonReader::member(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &Member::key);
  return found == members().end() ? nullptr : &*found;
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  const Member* found = member(key);
  if (found == nullptr || found->value == "null") return {};
  return JsonReader(found->value, what_, code_, path_ + (path_.empty() ? "" : ".") + found->key);
}

JsonReader JsonReader::operator[](std::string_view key) const {
  std::optional<JsonReader> found = find(key);
  if (!found) refuse(Reason(json_refusals::missing_key, {{"clave", key}}));
  return std::move(*found);
}

bool JsonReader::flag(std::string_view key) const {
  const std::optional<JsonReader> found = find(key);
  return found && found->boolean();
}

std::vector<std::string> JsonReader::keys() const {
  std::vector<std::string> names;
  for (const Member& entry : members()) names.push_back(entry.key);
  return names;
}

size_t JsonReader::size() const {
  if (size_) return *size_;
  if (source_[0] != '[') refuse(json_refusals::not_list);
  size_t count = 0;
  for (std::string_view rest = inside(source_); !at_end(rest); take_item(rest)) ++count;
  return size_.emplace(count);
}

JsonReader JsonReader::at(size_t index) const {
  if (index >= size()) refuse(json_refusals::short_list);
  if (index < next_) {
    rest_ = inside(source_);
    next_ = 0;
  }
  for (; next_ < index; ++next_) take_item(rest_);
  return {first_value(rest_), what_, code_, path_ + "[" + std::to_string(index) + "]"};
}

std::string_view JsonReader::object() const {
  if (!is_object()) refuse(json_refusals::not_object);
  return source_;
}

std::string JsonReader::text() const {
  if (source_[0] != '"') refuse(json_refusals::not_text);
  return string_value(source_);
}

bool JsonReader::boolean() const {
  if (source_ != "true" && source_ != "false") refuse(json_refusals::not_boolean);
  return source_ == "true";
}

bool JsonReader::is_number() const {
  return source_[0] == '-' || (source_[0] >= '0' && source_[0] <= '9');
}

double JsonReader::number() const {
  if (!is_number()) refuse(json_refusals::not_number);
  return number_value(source_);
}

int64_t JsonReader::integer(int64_t min, int64_t max) const {
  const double value = is_number() ? number_value(source_) : 0.5;
  if (value != std::floor(value) || value < static_cast<double>(min) ||
      value > static_cast<double>(max)) {
    refuse(Reason(json_refusals::not_integer, {{"minimo", min}, {"maximo", max}}));
  }
  return static_cast<int64_t>(value);
}

bool JsonReader::equals(const Json& other) const {
  const auto same = [this](std::string_view value, const Json& expected) {
    return JsonReader(value, what_, code_, "").equals(expected);
  };
  if (is_object()) {
    return other.is_object() && other.size() == members().size() &&
           std::ranges::all_of(members(), [&](const Member& entry) {
             const auto found = other.find(entry.key);
             return found != other.end() && same(entry.value, *found);
           });
  }
  if (source_[0] == '"') return other.is_string() && text() == other.get_ref<const std::string&>();
  if (source_[0] != '[') return tree() == other;
  if (!other.is_array()) return false;
  std::string_view rest = inside(source_);
  for (const Json& item : other) {
    if (at_end(rest) || !same(take_item(rest), item)) return false;
  }
  return at_end(rest);
}

size_t JsonReader::values() const {
  size_t count = 1;
  for (size_t at = 0; at < source_.size(); ++at) {
    const char c = source_[at];
    if (c == '"') at += first_value(source_.substr(at)).size() - 1;
    const bool opens = (c == '[' || c == '{') && !at_end(inside(source_.substr(at)));
    if (opens || c == ',') ++count;
  }
  return count;
}

void JsonReader::refuse(const Reason& problem) const {
  if (path_.empty()) {
    throw Refusal(
        code_, Reason(json_refusals::in_document, {{"documento", what_}, {"problema", problem}}));
  }
  throw Refusal(code_, Reason(json_refusals::in_value,
                              {{"documento", what_}, {"ruta", path_}, {"problema", problem}}));
}

}  // namespace gg
