#pragma once

#include <functional>

#include "debugger/code/outline.hpp"

namespace gg::debugger {

/// One function on its way through the compiler, as `JSOutliner` tells it.
///
/// The last pass joins instructions, drops jumps to the next one, and sends a jump to a jump
/// straight to its end, so many marks are left with no instruction. Such a mark is found by walking
/// the code as it was before that pass, from each way out of each instruction that remains.
class Draft {
 public:
  void mark(JSMarkKind kind, uint32_t at, uint32_t source, int scope);
  void resolve(const JSDraft* draft, uint32_t from, uint32_t to);
  void lay(const JSDraft* draft, uint32_t from, uint32_t to);
  void shrink(uint32_t at, uint32_t bytes);

  /// Gives `function` the marks that can be reached, and their crossings.
  void finish(Function& function, const void* code,
              const std::function<Position(uint32_t)>& position_of);

 private:
  struct Pending {
    JSMarkKind kind;
    /// In the code of the pass that it has come to.
    uint32_t at;
    uint32_t source;
    int scope;
    /// Whether all who run the next instruction have passed it.
    bool has_instruction = false;
  };
  /// An instruction as the last pass reads it.
  struct Item {
    uint32_t at;
    JSInstruction instruction;
    size_t group = 0;
  };
  /// The items that the last pass took together, and the code that they became.
  struct Group {
    uint32_t from;
    uint32_t pc;
    size_t first_item = 0;
    size_t end_item = 0;
    uint32_t end_pc = 0;
    /// Of the last instruction of that code.
    uint32_t last_pc = 0;
    JSFlow last_flow = JS_FLOW_ON;

    [[nodiscard]] bool is_empty() const { return pc == end_pc; }
  };

  void measure_groups(const void* code);
  [[nodiscard]] size_t item_at(uint32_t at) const;
  /// Whether control goes through an item with nothing of it left to run.
  [[nodiscard]] bool is_passed(size_t item) const;
  void place_on_instructions();
  void leave(const Group& group);
  /// Notes the marks from an item to the next instruction that runs, as crossed at `pc`.
  void walk(size_t item, uint32_t pc, Crossing::When when, bool jumped);
  void cross(uint32_t at, uint32_t pc, Crossing::When when, bool with_instruction);

  std::vector<Pending> parsed_;
  size_t next_parsed_ = 0;
  std::vector<Pending> marks_;
  std::vector<Item> items_;
  std::vector<Group> groups_;
  std::vector<Crossing> crossings_;
  bool has_this_ = false;
  bool is_constructor_ = false;
};

}  // namespace gg::debugger
