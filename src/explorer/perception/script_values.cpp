#include "explorer/perception/script_values.hpp"

#include "script/values/parts.hpp"

namespace gg::explorer {
namespace {

constexpr int deepest = 6;
constexpr uint32_t most_parts = 512;
constexpr uint32_t most_visits = 20'000;
constexpr size_t most_paths = 100'000;
constexpr uint32_t most_awake = 1'024;
constexpr uint32_t most_listeners = 64;

struct Plain {
  double value = 0;
  bool is_token = false;
};

/// A number as it is, a text as a hash, and an object as the number of its parts.
Plain plain_of(JSValueConst value) {
  const int tag = JS_VALUE_GET_TAG(value);
  if (tag == JS_TAG_INT || tag == JS_TAG_BOOL) {
    return {.value = static_cast<double>(JS_VALUE_GET_INT(value))};
  }
  if (JS_TAG_IS_FLOAT64(tag)) {
    const double number = JS_VALUE_GET_FLOAT64(value);
    return {.value = number == number ? number : -1};
  }
  if (tag == JS_TAG_OBJECT) return {.value = static_cast<double>(JS_PeekSize(value))};
  if (JS_IsString(value) == 0) return {.value = -1};
  std::array<uint16_t, 256> units;  // NOLINT(*-member-init): only what is written is read
  const auto count = static_cast<size_t>(JS_PeekText(value, units.data(), units.size()));
  const Key key = mix_text(0, {reinterpret_cast<const char*>(units.data()), 2 * count});
  return {.value = static_cast<double>(key >> 12), .is_token = true};
}

void set_plain(Variables& variables, Variables::Index index, Plain plain) {
  if (plain.is_token) return variables.set_token(index, static_cast<Key>(plain.value) << 12);
  variables.set_number(index, plain.value);
}

}  // namespace

uint32_t ScriptValues::survey(const Room& room) {
  met_.clear();
  walk(room, true);
  return visits_;
}

void ScriptValues::read(const Room& room) { walk(room, false); }

void ScriptValues::walk(const Room& room, bool surveys) {
  context_ = room.context;
  visits_ = 0;
  Cursor top{.values = this, .path = 0, .depth = 0, .surveys = surveys};
  visit(top, 0, JS_PeekModule(context_), nullptr);
  visit(top, 1, room.kept.turn_rules.get(), nullptr);
  // A listener's id depends on the way taken, and its place in the code does not.
  std::vector<uint32_t> keys;
  for (const Listener* listener : room.listeners.all) {
    if (keys.size() >= most_listeners) break;
    const void* code = JS_PeekCode(listener->function.get());
    if (code == nullptr) continue;
    int column = 0;
    const int line = JS_PeekLine(context_, {.code = code, .pc = nullptr}, &column);
    const auto key = static_cast<uint32_t>(key_of(line, column));
    const bool is_first = std::ranges::find(keys, key) == keys.end();
    keys.push_back(key);
    if (is_first) visit(top, key, listener->function.get(), nullptr);
  }
}

std::optional<uint32_t> ScriptValues::child(Cursor& at, uint32_t key) const {
  const std::vector<uint32_t>& children = paths_[at.path].children;
  // They mostly come in the same order each time.
  for (size_t tried = 0; tried < children.size(); ++tried) {
    if (at.position >= children.size()) at.position = 0;
    const uint32_t path = children[at.position++];
    if (paths_[path].key == key) return path;
  }
  return {};
}

void ScriptValues::visit(Cursor& at, uint32_t key, JSValueConst value, const void* variable) {
  std::optional<uint32_t> path = child(at, key);
  if (!at.surveys) {
    if (!path || !paths_[*path].is_live) return;
    if (const std::optional<Variables::Index> index = paths_[*path].variable) {
      set_plain(*variables_, *index, plain_of(value));
      if (variables_->is_tally(*index)) return;
    }
    return descend(at, *path, value);
  }

  if (++visits_ > most_visits || (variable != nullptr && !met_.insert(variable).second)) return;
  const Plain plain = plain_of(value);
  if (!path) {
    if (paths_.size() >= most_paths || paths_[at.path].children.size() >= 2 * most_parts) return;
    path = static_cast<uint32_t>(paths_.size());
    paths_.push_back(
        {.key = key, .parent = at.path, .first = plain.value, .is_token = plain.is_token});
    paths_[at.path].children.push_back(*path);
  } else if (plain.value != paths_[*path].first) {
    wake(*path);
  }
  if (JS_IsObject(value) != 0 && met_.insert(JS_VALUE_GET_PTR(value)).second) {
    descend(at, *path, value);
  }
}

void ScriptValues::descend(const Cursor& at, uint32_t path, JSValueConst value) {
  if (JS_IsObject(value) == 0 || at.depth >= deepest) return;
  Cursor inside{.values = this, .path = path, .depth = at.depth + 1, .surveys = at.surveys};
  constexpr int entries = JS_PART_MEMBER | JS_PART_MAPPED;
  // What a weak collection holds depends on when garbage was last collected.
  const int kinds = JS_PART_ITEM | JS_PART_FIELD | JS_PART_CAPTURED |
                    (JS_PeekKind(value) == JS_KIND_WEAK ? 0 : entries);
  uint32_t count = 0;
  each_part(context_, value, kinds, [&](const JSPart& part) {
    visit(inside, (part.kind & entries) != 0 ? count : JS_PeekKeyHash(part.key), part.value,
          part.variable);
    return ++count < most_parts;
  });
}

void ScriptValues::wake(uint32_t path) {
  Path& found = paths_[path];
  if (found.variable || awake_ >= most_awake) return;
  ++awake_;
  found.variable = variables_->add(Source::script);
  set_plain(*variables_, *found.variable, {.value = found.first, .is_token = found.is_token});
  for (; !paths_[path].is_live; path = paths_[path].parent) paths_[path].is_live = true;
}

}  // namespace gg::explorer
