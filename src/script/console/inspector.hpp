#pragma once

#include "script/console/headings.hpp"
#include "script/values/text_layout.hpp"

namespace gg {

/// Writes values as Node's `util.inspect` does, for one call to the console. All that it reads is
/// charged, and once it has written about `most_bytes` it only says how much more there is.
class Inspector {
 public:
  static constexpr int32_t most_bytes = 64 * 1024;
  /// What `depth: null` comes to.
  static constexpr int deepest = 32;

  struct Options {
    /// An object further in than this is only named.
    int depth = 2;
    /// Of a list, a Map or a Set.
    uint32_t most_items = 100;
    /// Whether to show properties that are not enumerable.
    bool shows_hidden = false;
    bool on_one_line = false;
  };

  explicit Inspector(Room& room) : room_(&room), context_(room.context) {}

  /// May run script.
  [[nodiscard]] String inspect(const Value& value, Options options);
  [[nodiscard]] bool is_spent() const { return written_ > most_bytes; }

 private:
  using Block = layout::Block;

  String show(const Value& value);
  String show_text(const Value& text);
  String show_object(const Value& object);
  String show_entry(JSValueConst value);
  [[nodiscard]] std::optional<Value> custom_view(const Value& object);
  [[nodiscard]] Block open(const Value& object, const ClassNames& names) const;
  [[nodiscard]] bool is_empty(const Value& object) const;
  void add_contents(Block& block, const Value& object);
  void add_items(Block& block, const Value& list);
  void add_entries(Block& block, const Value& collection);
  void add_remaining(Block& block, const Value& iterator);
  void add_bytes(Block& block, const Value& buffer);
  void add_properties(Block& block, const Value& object);
  [[nodiscard]] bool has_room(const Block& block) const;
  [[nodiscard]] int level() const { return static_cast<int>(ancestors_.size()); }
  [[nodiscard]] size_t indent() const { return 2 * ancestors_.size(); }

  Room* room_;
  JSContext* context_;
  Options options_;
  int64_t written_ = 0;
  /// The objects that are being written, and those that were found inside themselves.
  Vector<const void*> ancestors_;
  Vector<Value> circular_;
  /// The level of the last object that was opened.
  int last_opened_ = 0;
};

}  // namespace gg
