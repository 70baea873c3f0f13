#include "base/json_shape.hpp"

#include <array>

#include "base/json_refusals.hpp"
#include "base/limits.hpp"

namespace gg {

std::optional<Reason> json_shape_problem(std::string_view text, size_t depth) {
  std::array<size_t, limit::document_depth + 1> keys{};
  size_t level = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_string) {
      if (c == '\\') ++i;
      in_string = c != '"';
    } else if (c == '"') {
      in_string = true;
    } else if (c == '{' || c == '[') {
      if (level == depth) return json_refusals::too_deep;
      keys[++level] = 0;
    } else if ((c == '}' || c == ']') && level > 0) {
      --level;
    } else if (c == ':' && ++keys[level] > limit::object_keys) {
      return Reason(json_refusals::too_many_keys, {{"maximo", limit::object_keys}});
    }
  }
  return {};
}

}  // namespace gg
