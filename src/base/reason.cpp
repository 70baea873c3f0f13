#include "base/reason.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/spanish.hpp"
#include "base/text.hpp"

namespace gg {
namespace {

std::string words_of(int64_t number) { return std::to_string(number); }
std::string words_of(double number) { return number_text(number); }
std::string words_of(const std::string& text) { return text; }
std::string words_of(const Reason::Texts& texts) { return listed(texts); }
std::string words_of(const Reason::Part& part) { return part->words(); }

}  // namespace

const char* Wording::text() const {
  static const Json table = Json::parse(spanish_json);
  return table.at(key).get_ref<const std::string&>().c_str();
}

std::string Reason::words() const {
  std::string words;
  std::string_view rest = wording_.text();
  for (size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const size_t close = rest.find('}', open);
    std::string_view name = rest.substr(open + 1, close - open - 1);
    const bool quoted = name.ends_with(":q");
    if (quoted) name.remove_suffix(2);
    const auto detail = std::find_if(details_.begin(), details_.end(),
                                     [name](const Detail& known) { return known.name == name; });
    if (detail == details_.end()) {
      // Braces of the sentence itself, as in "un punto { x, y }".
      words += rest.substr(0, close + 1);
    } else {
      const std::string value =
          std::visit([](const auto& held) { return words_of(held); }, detail->value);
      words.append(rest.substr(0, open)).append(quoted ? quote(value) : value);
    }
    rest.remove_prefix(close + 1);
  }
  return words.append(rest);
}

}  // namespace gg
