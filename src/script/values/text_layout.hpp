#pragma once

#include <span>
#include <string_view>

#include "base/arena_containers.hpp"

// Quotes, lines and columns. Texts are UTF-8, in which half of a surrogate pair takes three bytes.

namespace gg {

[[nodiscard]] bool has_lone_surrogate(std::string_view text);
/// Between quotes, as `JSON.stringify` writes it.
void append_json_text(String& out, std::string_view text);

/// The rest is as Node's console does it.
namespace layout {

/// Between the quotes that need the fewest escapes. A long one goes on a line for each of its own.
[[nodiscard]] String quoted_lines(std::string_view text, size_t indent);
[[nodiscard]] String quoted(std::string_view text);
/// With `indent` spaces after each line break.
[[nodiscard]] String indented(std::string_view text, size_t indent);

/// The entries of an object or a list, and what goes around them.
struct Block {
  /// Such as `Map(2) {`.
  String opening;
  char closing = '}';
  Strings entries;
  /// Short entries of a list go in columns, and numbers to their right.
  bool is_list = false;
  bool is_numeric = false;
  /// Whether the last entry says how many more there are.
  bool is_cut = false;
};
[[nodiscard]] String on_one_line(const Block& block);
/// On one line if it fits and `may_join`, and otherwise on several, for a block that is `indent`
/// in.
[[nodiscard]] String enclose(const Block& block, size_t indent, bool may_join);

/// With borders. The first row is the heading. Rows that would take it past `most_bytes` are left
/// out.
[[nodiscard]] String table(std::span<const Strings> rows, size_t most_bytes);

}  // namespace layout
}  // namespace gg
