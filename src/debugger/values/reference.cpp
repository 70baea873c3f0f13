#include "debugger/values/reference.hpp"

#include <algorithm>

#include "debugger/values/aside.hpp"

namespace gg::debugger {

Referent::Referent(const Tracer& here, Room& room, const Reference& reference) : room_(&room) {
  std::optional<Level> level;
  if (reference.level) {
    const std::vector<Level> stack = stack_at(here, *reference.level + 1);
    if (*reference.level >= stack.size() || here.side() != reference.side) {
      throw Trouble{Trouble::Kind::no_place};
    }
    level = stack.back();
  }
  start(Scope(here.timeline, reference.side, level), reference);
  for (const size_t index : reference.path) {
    const std::vector<Child> all = children();
    if (index >= all.size()) throw Trouble{Trouble::Kind::no_place};
    origin_ = all[index];
    parent_ = std::exchange(value_, value_of_child(room, value_.get(), origin_));
    variables_.reset();
  }
}

std::vector<Child> Referent::children() const {
  return variables_ ? *variables_ : children_of(*room_, value_.get());
}

void Referent::list(const std::vector<Variable>& variables) {
  variables_.emplace();
  for (const auto& [name, slot] : variables) {
    variables_->push_back({.kind = slot != nullptr ? Child::Kind::variable : Child::Kind::inner,
                           .name = name,
                           .value = slot != nullptr ? *slot : JS_UNINITIALIZED,
                           .slot = slot});
  }
}

void Referent::start(const Scope& scope, const Reference& reference) {
  using Root = Reference::Root;
  std::vector<Variable> variables;
  switch (reference.root) {
    case Root::local:
      variables = scope.locals();
      std::ranges::reverse(variables);
      list(variables);
      if (JS_IsUndefined(scope.self()) != 0) return;
      variables_->insert(variables_->begin(), {.name = "this", .value = scope.self()});
      return;
    case Root::captured: return list(scope.captured());
    case Root::top:
      for (const std::string& name : reference.top) variables.push_back({name, scope.top(name)});
      return list(variables);
    case Root::variable:
      for (const Expression::Name& name : reference.expression.names) {
        variables.push_back(name.variable_in(scope));
      }
      // Evaluating any other name says that it is not defined, or finds a global.
      if (variables.size() != 1 || variables[0].slot == nullptr) break;
      origin_ = {
          .kind = Child::Kind::variable, .name = variables[0].name, .slot = variables[0].slot};
      return;
    default: break;
  }
  value_ = Evaluator(reference.expression).evaluate(*room_, scope);
  if (reference.root != Root::property && reference.root != Root::entry) return;
  parent_ = value_["0"];
  key_ = value_["1"];
  value_ = {};
  origin_.key = key_.get();
  if (JS_IsObject(parent_.get()) == 0) return;
  if (reference.root == Root::property) origin_.kind = Child::Kind::property;
  if (reference.root == Root::entry && JS_PeekKind(parent_.get()) == JS_KIND_MAP) {
    origin_.kind = Child::Kind::entry;
  }
}

}  // namespace gg::debugger
