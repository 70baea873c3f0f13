#include "compiler/translation/state.hpp"

#include <algorithm>

namespace gg::compiler {

bool State::holds(const Value& value) const {
  return std::ranges::find(held, value.owner, &Value::owner) != held.end();
}

bool State::points_at(const Value& value) const {
  bool found = false;
  each_value([&](const Value& other) { found |= other.owner == value.owner; });
  return found;
}

bool State::let_go(const Value& value) {
  const auto entry = std::ranges::find(held, value.owner, &Value::owner);
  if (entry == held.end()) return false;
  held.erase(entry);
  return true;
}

Unmade& State::contents_of(const Value& value) {
  return *std::ranges::find(unmade, value.node, &Unmade::id);
}

Unmade* State::contents_if(JSUnmadeKind kind, const Value& value) {
  const bool suits = value.form == Form::unmade && contents_of(value).kind == kind;
  return suits ? &contents_of(value) : nullptr;
}

void State::drop_lost_objects() {
  std::erase_if(unmade, [&](const Unmade& object) {
    return std::ranges::none_of(slots, [&](const Value& value) {
      return value.form == Form::unmade && value.node == object.id;
    });
  });
}

}  // namespace gg::compiler
