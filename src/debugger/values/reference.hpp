#pragma once

#include "debugger/values/scope.hpp"
#include "debugger/values/shown.hpp"

namespace gg::debugger {

/// `Reference` of runtime/host/contract/debugging.ts: the way to a value, at some moment. Nothing
/// outlives a replay, so this is all that a host can hold of one.
struct Reference {
  enum class Root : uint8_t { local, captured, top, value, variable, property, entry };

  Side side = Side::game;
  std::optional<size_t> level;
  Root root = Root::value;
  std::vector<std::string> top;
  Expression expression;
  std::vector<size_t> path;
};

/// Where a reference leads. It is for work that is done `aside`, and may throw Trouble.
class Referent {
 public:
  Referent(const Tracer& here, Room& room, const Reference& reference);

  /// Undefined for a scope.
  [[nodiscard]] const Value& value() const { return value_; }
  [[nodiscard]] std::vector<Child> children() const;
  /// What the value is in, and as what.
  [[nodiscard]] const Value& parent() const { return parent_; }
  [[nodiscard]] const Child& origin() const { return origin_; }

 private:
  void start(const Scope& scope, const Reference& reference);
  void list(const std::vector<Variable>& variables);

  Room* room_;
  Value value_;
  Value parent_;
  Value key_;
  Child origin_;
  /// While it stands for a scope.
  std::optional<std::vector<Child>> variables_;
};

}  // namespace gg::debugger
