#pragma once

#include <optional>
#include <vector>

#include "compiler/bytecode/function.hpp"

namespace gg::compiler {

/// The blocks and loops that can be reached from the first of a range of instructions, without
/// leaving it. Handlers of exceptions are not among them: those run in the interpreter.
class FlowGraph {
 public:
  struct Block {
    /// Its instructions, with `end` left out.
    size_t first = 0;
    size_t end = 0;
    /// If it heads a loop: the other blocks of that loop, with an inner loop as its head alone.
    /// Each comes after all that lead to it, but for jumps back.
    std::vector<size_t> members;
    bool heads_loop = false;
    /// The locals that its loop assigns.
    Locals written;
  };

  /// Throws GiveUp if a loop has two ways in, or loops are nested very deep.
  FlowGraph(const Function& function, size_t first, size_t last);

  /// The block that starts at an instruction. Nothing if that is outside the range.
  [[nodiscard]] std::optional<size_t> block_at(size_t instruction) const;

  /// In the order of the code.
  std::vector<Block> blocks;
  /// Those in no loop, and the heads of the outermost loops, ordered as `members` are.
  std::vector<size_t> outermost;
};

}  // namespace gg::compiler
