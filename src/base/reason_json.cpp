#include "base/reason_json.hpp"

#include "base/text.hpp"

namespace gg {
namespace {

/// A value may be a user's text of any length.
constexpr size_t longest_value = 200;

void add_key_and_values(Json& object, const Reason& reason);

Json value_json(int64_t number) { return number; }
Json value_json(double number) { return json_number(number); }
Json value_json(const std::string& text) { return clip(text, longest_value); }
Json value_json(const Reason::Texts& texts) { return texts; }
Json value_json(const Reason::Part& part) {
  Json json;
  add_key_and_values(json, *part);
  return json;
}

void add_key_and_values(Json& object, const Reason& reason) {
  object["motivo"] = reason.key();
  Json& values = object["valores"] = Json::object();
  for (const Reason::Detail& detail : reason.details()) {
    values[detail.name] =
        std::visit([](const auto& held) { return value_json(held); }, detail.value);
  }
}

}  // namespace

void add_reason(Json& object, const Reason& reason) {
  object["mensaje"] = reason.words();
  add_key_and_values(object, reason);
}

}  // namespace gg
