#include "base/json_shape.hpp"

#include <array>

namespace gg {

const char* json_shape_problem(std::string_view text, size_t depth) {
  std::array<size_t, max_json_depth + 1> keys{};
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
      if (level == depth) return "tiene demasiados niveles de anidamiento";
      keys[++level] = 0;
    } else if ((c == '}' || c == ']') && level > 0) {
      --level;
    } else if (c == ':' && ++keys[level] > max_json_keys) {
      return "tiene un objeto con mas de 1024 claves";
    }
  }
  return nullptr;
}

}  // namespace gg
