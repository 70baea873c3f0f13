#include "script/values/text_layout.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "world/text/unicode.hpp"

namespace gg {
namespace {

bool is_surrogate(uint32_t letter) { return letter >= 0xd800 && letter <= 0xdfff; }

void append_hex(String& out, uint32_t value, int count, const char* digits) {
  while (count-- > 0) out += digits[(value >> (4 * count)) & 15];
}

/// JSON writes a control as `\u001b`, and Node as `\x1B`.
void append_quoted(String& out, std::string_view text, char mark, bool is_json) {
  constexpr std::string_view short_forms = "btnvfr";
  out += mark;
  while (!text.empty()) {
    const std::string_view start = text;
    const uint32_t letter = take_letter(text);
    const bool is_control = letter < 0x20 || (!is_json && letter >= 0x7f && letter < 0xa0);
    if (letter == '\\' || letter == static_cast<uint32_t>(mark)) {
      out.append(1, '\\').append(1, start.front());
    } else if (letter >= '\b' && letter <= '\r' && letter != '\v') {
      out.append(1, '\\').append(1, short_forms[letter - '\b']);
    } else if (is_surrogate(letter) || (is_control && is_json)) {
      append_hex(out.append("\\u"), letter, 4, "0123456789abcdef");
    } else if (is_control) {
      append_hex(out.append("\\x"), letter, 2, "0123456789ABCDEF");
    } else {
      out.append(start.substr(0, start.size() - text.size()));
    }
  }
  out += mark;
}

}  // namespace

bool has_lone_surrogate(std::string_view text) {
  while (!text.empty()) {
    if (is_surrogate(take_letter(text))) return true;
  }
  return false;
}

void append_json_text(String& out, std::string_view text) { append_quoted(out, text, '"', true); }

namespace layout {
namespace {

constexpr size_t line_width = 80;

/// As script counts it, in UTF-16.
size_t length_of(std::string_view text) {
  size_t length = 0;
  while (!text.empty()) length += take_letter(text) > 0xffff ? 2 : 1;
  return length;
}

/// The cells of a terminal that it takes.
size_t width_of(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    std::string_view grapheme = take_grapheme(text);
    const bool is_picture = is_emoji(grapheme);
    const Breadth breadth = breadth_of(take_letter(grapheme));
    if (breadth != Breadth::none) width += is_picture || breadth == Breadth::full ? 2 : 1;
  }
  return width;
}

/// How many columns make a list of short entries about square. 1 if they are too long or uneven.
size_t count_columns(const Block& block, std::span<const size_t> widths, size_t indent) {
  size_t total = 0;
  for (const size_t width : widths) total += width + 2;
  const size_t widest = std::ranges::max(widths) + 2;
  if ((3 * widest) + indent >= line_width || (total <= 5 * widest && widest > 8)) return 1;
  const double mean = static_cast<double>(total) / static_cast<double>(block.entries.size());
  const double unevenness = std::sqrt(static_cast<double>(widest) - mean);
  const double cell = std::max(static_cast<double>(widest) - 3 - unevenness, 1.0);
  // A letter is about 2.5 times as tall as it is wide.
  const double square = std::sqrt(2.5 * cell * static_cast<double>(widths.size())) / cell;
  return std::min(
      {static_cast<size_t>(std::round(square)), (line_width - indent) / widest, size_t{12}});
}

/// The entries of a long list, several to a row if that reads better.
Strings rows_of(const Block& block, size_t indent) {
  if (!block.is_list || block.entries.size() <= 6) return block.entries;
  Vector<size_t> widths;
  for (const String& entry : block.entries) widths.push_back(width_of(entry));
  if (block.is_cut) widths.pop_back();
  const size_t columns = count_columns(block, widths, indent);
  if (columns <= 1) return block.entries;

  Vector<size_t> column_widths(columns);
  for (size_t i = 0; i < widths.size(); ++i) {
    column_widths[i % columns] = std::max(column_widths[i % columns], widths[i]);
  }
  Strings rows;
  for (size_t i = 0; i < widths.size(); ++i) {
    String& row = i % columns == 0 ? rows.emplace_back() : rows.back();
    const size_t gap = column_widths[i % columns] - widths[i];
    row.append(block.is_numeric ? gap : 0, ' ').append(block.entries[i]);
    const bool ends_row = (i + 1) % columns == 0 || i + 1 == widths.size();
    if (!ends_row) row.append(", ").append(block.is_numeric ? 0 : gap, ' ');
  }
  if (block.is_cut) rows.push_back(block.entries.back());
  return rows;
}

String joined(const Block& block, const Strings& rows, std::string_view before_each,
              std::string_view after_all) {
  String out = block.opening;
  for (const String& row : rows) {
    out.append(&row == rows.data() ? "" : ",").append(before_each).append(row);
  }
  return out.append(rows.empty() ? "" : after_all) + block.closing;
}

bool fits_on_a_line(const Block& block, size_t indent) {
  size_t length = indent + length_of(block.opening) + 10;
  for (const String& entry : block.entries) {
    if (entry.find('\n') != String::npos) return false;
    length += length_of(entry) + 2;
  }
  return length <= line_width;
}

}  // namespace

String quoted(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  char mark = '\'';
  if (has("'") && !has("\"")) {
    mark = '"';
  } else if (has("'") && !has("`") && !has("${")) {
    mark = '`';
  }
  String out;
  append_quoted(out, text, mark, false);
  return out;
}

String quoted_lines(std::string_view text, size_t indent) {
  const size_t length = length_of(text);
  if (length <= 16 || length + indent + 4 <= line_width) return quoted(text);
  String out;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    out += quoted(line);
    if (!text.empty()) out.append(" +\n").append(indent + 2, ' ');
  }
  return out;
}

String indented(std::string_view text, size_t indent) {
  String out;
  for (const char byte : text) out.append(1, byte).append(byte == '\n' ? indent : 0, ' ');
  return out;
}

String on_one_line(const Block& block) { return joined(block, block.entries, " ", " "); }

String enclose(const Block& block, size_t indent, bool may_join) {
  const Strings rows = rows_of(block, indent);
  if (may_join && rows.size() == block.entries.size() && fits_on_a_line(block, indent)) {
    return on_one_line(block);
  }
  const String margin = "\n" + String(indent, ' ');
  return joined(block, rows, margin + "  ", margin);
}

String table(std::span<const Strings> rows, size_t most_bytes) {
  const size_t columns = rows.front().size();
  Vector<size_t> widths(columns);
  for (const Strings& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  String out;
  const auto rule = [&](const char* left, const char* middle, const char* right) {
    for (size_t i = 0; i < columns; ++i) {
      out += i == 0 ? left : middle;
      for (size_t cell = 0; cell < widths[i] + 2; ++cell) out += "─";
    }
    out += right;
  };
  rule("┌", "┬", "┐\n");
  for (const Strings& row : rows) {
    if (out.size() > most_bytes) break;
    for (size_t i = 0; i < columns; ++i) {
      const std::string_view cell = i < row.size() ? std::string_view(row[i]) : "";
      out.append("│ ").append(cell).append(widths[i] - width_of(cell) + 1, ' ');
    }
    out += "│\n";
    if (&row == rows.data()) rule("├", "┼", "┤\n");
  }
  rule("└", "┴", "┘");
  return out;
}

}  // namespace layout
}  // namespace gg
