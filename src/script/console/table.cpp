#include "script/console/table.hpp"

#include <algorithm>

#include "script/console/entries.hpp"
#include "script/console/inspector.hpp"
#include "script/console/members.hpp"
#include "script/values/descent.hpp"

namespace gg {
namespace {

constexpr uint32_t most_rows = 1'000;
constexpr size_t most_columns = 100;

class Table {
 public:
  explicit Table(Room& room) : room_(&room), inspector_(room) {}

  void add_entries(const Value& source, bool with_keys, bool of_keys) {
    rows_.push_back({"(iteration index)", "Key", "Values"});
    if (!with_keys) rows_[0].erase(rows_[0].begin() + 1);
    for (const auto& [key, value] : entries_of(*room_, source.get(), most_rows + 1)) {
      if (!has_room()) return;
      Strings row{String(std::to_string(rows_.size() - 1))};
      if (with_keys) row.push_back(cell(key));
      row.push_back(cell(of_keys ? key : value));
      rows_.push_back(std::move(row));
    }
  }

  /// A row for each property, and a column for each of theirs, or only for the `chosen`.
  void add_properties(const Value& source, const std::optional<Strings>& chosen) {
    rows_.push_back({"(index)"});
    for (const String& name : chosen.value_or(Strings())) (void)column_of(name);
    // Rows that are no objects share a column, which goes last.
    Vector<std::pair<size_t, String>> plain;
    each_field(source, [&](String index, const Value& row) {
      if (!has_room()) return false;
      rows_.push_back({std::move(index)});
      if (JS_IsObject(row.get()) == 0) {
        plain.emplace_back(rows_.size() - 1, cell(row));
      } else {
        add_cells(row, chosen);
      }
      return true;
    });
    const size_t last = rows_[0].size();
    if (!plain.empty()) rows_[0].emplace_back("Values");
    for (auto& [row, text] : plain) put(row, last, std::move(text));
  }

  [[nodiscard]] String draw() const {
    const String table = layout::table(rows_, 2 * size_t{Inspector::most_bytes});
    return is_cut_ ? table + "\n... more rows" : table;
  }

 private:
  template <class Visit>
  void each_field(const Value& object, Visit visit) {
    const Keys keys(*room_, object, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY);
    room_->budget.charge(Cost::shown_property.times(keys.all()));
    for (const JSPropertyEnum& key : keys.all()) {
      String name =
          shown_text(*room_, room_->make.wrap(JS_AtomToString(room_->context, key.atom)).get());
      const Value value = room_->make.wrap(JS_GetProperty(room_->context, object.get(), key.atom));
      if (!visit(std::move(name), value)) return;
    }
  }

  void add_cells(const Value& row, const std::optional<Strings>& chosen) {
    const auto add = [&](const String& name, const Value& value) {
      if (chosen && std::ranges::find(*chosen, name) == chosen->end()) return true;
      const size_t column = column_of(name);
      if (column < rows_[0].size()) put(rows_.size() - 1, column, cell(value));
      return !inspector_.is_spent();
    };
    if (JS_PeekKind(row.get()) != JS_KIND_HANDLE) return each_field(row, add);
    for (const auto& [name, value] : members_shown(*room_, row)) add(name, value);
  }

  /// Past the heading's end, if there are too many.
  size_t column_of(const String& name) {
    Strings& heading = rows_[0];
    room_->budget.charge(Cost::shown_property.times(heading));
    const auto found = std::find(heading.begin() + 1, heading.end(), name);
    const auto column = static_cast<size_t>(found - heading.begin());
    if (column == heading.size() && column <= most_columns) heading.push_back(name);
    return column;
  }

  void put(size_t row, size_t column, String text) {
    if (rows_[row].size() <= column) rows_[row].resize(column + 1);
    rows_[row][column] = std::move(text);
  }

  String cell(const Value& value) {
    const JSValueConst raw = value.get();
    const bool is_large =
        JS_IsObject(raw) != 0 && JS_PeekKind(raw) == JS_KIND_PLAIN &&
        Keys(*room_, value, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY).all().size() > 2;
    return inspector_.inspect(value,
                              {.depth = is_large ? -1 : 0, .most_items = 3, .on_one_line = true});
  }

  bool has_room() {
    is_cut_ = rows_.size() > most_rows || inspector_.is_spent();
    return !is_cut_;
  }

  Room* room_;
  Inspector inspector_;
  /// The first is the heading.
  Vector<Strings> rows_;
  bool is_cut_ = false;
};

}  // namespace

String draw_table(const Argument& rows, const Argument& columns) {
  const JSValueConst raw = rows.value().get();
  const JSKind kind = JS_PeekKind(raw);
  Table table(rows.room());
  if (kind == JS_KIND_MAP || kind == JS_KIND_SET) {
    table.add_entries(rows.value(), kind == JS_KIND_MAP, false);
  } else if (kind == JS_KIND_MAP_ITERATOR || kind == JS_KIND_SET_ITERATOR) {
    const Yield yield = yield_of(rows.room(), raw);
    table.add_entries(rows.value(), yield == Yield::entries, yield == Yield::keys);
  } else {
    table.add_properties(rows.value(),
                         columns.given() ? std::optional(columns.texts()) : std::nullopt);
  }
  return table.draw();
}

}  // namespace gg
