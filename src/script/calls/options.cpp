#include "script/calls/options.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

/// Levenshtein's.
size_t edit_distance(std::string_view a, std::string_view b) {
  Vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t best =
          std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

/// Only for the text that script catches. People are shown the host's hint.
const char* nearest_key(std::string_view key, const Vector<const char*>& known) {
  const char* nearest = nullptr;
  size_t least = 3;
  for (const char* candidate : known) {
    const size_t distance = edit_distance(clip(key, 60), candidate);
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest;
}

}  // namespace

Options::Options(const Argument& argument) : room_(&argument.room()) {
  if (!argument.given()) return;
  JSContext* context = room_->context;
  const JSValueConst object = argument.value().get();
  if (JS_IsObject(object) == 0 || argument.is_list()) argument.refuse(slip::an_object);
  JSPropertyEnum* names = nullptr;
  uint32_t count = 0;
  checked(JS_GetOwnPropertyNames(context, &names, &count, object,
                                 JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY));
  Vector<Value> keys;
  keys.reserve(count);
  for (uint32_t i = 0; i < count; ++i) {
    keys.push_back(room_->make.wrap(JS_AtomToString(context, names[i].atom)));
    JS_FreeAtom(context, names[i].atom);
  }
  js_free(context, names);
  room_->budget.charge(Cost::option.times(keys));
  entries_.reserve(count);
  known_.reserve(64);
  for (const Value& key : keys) {
    String name = key.text();
    Value value = argument.value()[name.c_str()];
    if (!value.undefined()) entries_.push_back({.key = std::move(name), .value = std::move(value)});
  }
}

bool Options::has(std::string_view key, int since) const {
  return room_->edition().includes(since) && std::ranges::any_of(entries_, [&](const Entry& entry) {
           return entry.key == key && JS_IsNull(entry.value.get()) == 0;
         });
}

Argument Options::take(const char* key, int since) {
  if (!room_->edition().includes(since)) return {*room_, {}, key};
  known_.push_back(key);
  const std::string_view wanted = key;
  for (Entry& entry : entries_) {
    if (entry.key != wanted) continue;
    entry.taken = true;
    return {*room_, entry.value, key};
  }
  return {*room_, {}, key};
}

void Options::finish() const {
  for (const Entry& entry : entries_) {
    if (entry.taken) continue;
    const bool hinted = !room_->edition().short_errors;
    const char* nearest = hinted ? nearest_key(entry.key, known_) : nullptr;
    Misuse misuse(slip::unknown_option, {{"nombre", entry.key}, {"conocidas", texts_of(known_)}});
    if (nearest != nullptr) misuse.hint = ". Quiza querias " + quote(nearest);
    throw std::move(misuse);
  }
}

}  // namespace gg
