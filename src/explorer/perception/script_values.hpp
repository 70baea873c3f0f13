#pragma once

#include <unordered_set>

#include "explorer/perception/variables.hpp"
#include "script/room/room.hpp"

namespace gg::explorer {

/// The script's own values, as variables: those at the top of its module, those that its listeners
/// close over, and what is inside them. Most never change, so only those that have are read often.
class ScriptValues {
 public:
  explicit ScriptValues(Variables& variables) : variables_(&variables), paths_(1) {}

  /// Looks through all of them for any that have changed. Returns how many it looked at.
  uint32_t survey(const Room& room);
  /// Sets the variables of those that a survey has seen change.
  void read(const Room& room);

 private:
  /// A value, as the way to it from the top.
  struct Path {
    uint32_t key = 0;
    uint32_t parent = 0;
    std::vector<uint32_t> children;
    /// What it held when it was first met.
    double first = 0;
    bool is_token = false;
    /// Whether it, or anything inside it, has changed.
    bool is_live = false;
    std::optional<Variables::Index> variable;
  };
  /// Where a walk stands.
  struct Cursor {
    ScriptValues* values;
    uint32_t path;
    int depth;
    bool surveys;
    uint32_t position = 0;
  };

  void walk(const Room& room, bool surveys);
  void visit(Cursor& at, uint32_t key, JSValueConst value, const void* variable);
  [[nodiscard]] std::optional<uint32_t> child(Cursor& at, uint32_t key) const;
  void wake(uint32_t path);
  void descend(const Cursor& at, uint32_t path, JSValueConst value);

  Variables* variables_;
  std::vector<Path> paths_;
  uint32_t awake_ = 0;
  /// For the walk under way.
  JSContext* context_ = nullptr;
  std::unordered_set<const void*> met_;
  uint32_t visits_ = 0;
};

}  // namespace gg::explorer
