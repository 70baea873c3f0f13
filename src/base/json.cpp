#include "base/json.hpp"

#include <cmath>

#include "base/json_shape.hpp"
#include "base/text.hpp"

namespace gg {

Json parse_json(std::string_view text, std::string_view what, const char* code) {
  if (const char* problem = json_shape_problem(text, max_json_depth)) {
    throw Refusal(code, std::string(what) + " " + problem);
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::string_view read = text.substr(0, error.byte);
    const std::string line = std::to_string(1 + std::count(read.begin(), read.end(), '\n'));
    throw Refusal(code, std::string(what) + " no es JSON valido: " +
                            (error.byte > text.size() ? "el texto se corta antes de terminar"
                                                      : "falla en la linea " + line + ", byte " +
                                                            std::to_string(error.byte)));
  } catch (const Json::out_of_range&) {
    throw Refusal(code, std::string(what) + " tiene un numero demasiado grande");
  }
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json json_number(double value) {
  if (std::abs(value) < 0x1p53 && value == std::floor(value)) return static_cast<int64_t>(value);
  return value;
}

bool same_json(const Json& a, const Json& b) {
  if (!a.is_structured() || a.type() != b.type()) return a == b;
  if (a.size() != b.size()) return false;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), same_json);
  return std::all_of(a.items().begin(), a.items().end(), [&](const auto& entry) {
    const auto other = b.find(entry.key());
    return other != b.end() && same_json(entry.value(), *other);
  });
}

JsonReader JsonReader::child(const Json& value, const std::string& step) const {
  JsonReader reader(value, what_, code_);
  reader.path_ = path_ + step;
  return reader;
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  const auto found = object().find(key);
  if (found == value_->end() || found->is_null()) return {};
  return child(*found, (path_.empty() ? "" : ".") + std::string(key));
}

JsonReader JsonReader::operator[](std::string_view key) const {
  std::optional<JsonReader> found = find(key);
  if (!found) refuse("debe tener " + quote(key));
  return *found;
}

bool JsonReader::flag(std::string_view key) const {
  const std::optional<JsonReader> found = find(key);
  return found && found->boolean();
}

std::vector<std::string> JsonReader::keys() const {
  std::vector<std::string> names;
  for (const auto& entry : object().items()) names.push_back(entry.key());
  return names;
}

size_t JsonReader::size() const {
  if (!value_->is_array()) refuse("debe ser una lista");
  return value_->size();
}

JsonReader JsonReader::at(size_t index) const {
  if (index >= size()) refuse("es una lista demasiado corta");
  return child((*value_)[index], "[" + std::to_string(index) + "]");
}

const Json& JsonReader::object() const {
  if (!value_->is_object()) refuse("debe ser un objeto");
  return *value_;
}

const std::string& JsonReader::text() const {
  if (!value_->is_string()) refuse("debe ser un texto");
  return value_->get_ref<const std::string&>();
}

bool JsonReader::boolean() const {
  if (!value_->is_boolean()) refuse("debe ser true o false");
  return value_->get<bool>();
}

double JsonReader::number() const {
  if (!value_->is_number()) refuse("debe ser un numero");
  return value_->get<double>();
}

int64_t JsonReader::integer(int64_t min, int64_t max) const {
  const double value = value_->is_number() ? value_->get<double>() : 0.5;
  if (value != std::floor(value) || value < static_cast<double>(min) ||
      value > static_cast<double>(max)) {
    refuse("debe ser un entero entre " + std::to_string(min) + " y " + std::to_string(max));
  }
  return static_cast<int64_t>(value);
}

void JsonReader::refuse(const std::string& problem) const {
  const std::string place =
      path_.empty() ? what_ : "en " + std::string(what_) + ", " + quote(path_);
  throw Refusal(code_, place + " " + problem);
}

}  // namespace gg
