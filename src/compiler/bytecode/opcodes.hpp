#pragma once

#include <cstdint>

// QuickJS lists its opcodes for a macro to expand.
#define SHORT_OPCODES 1

namespace gg::compiler {

enum Opcode : uint8_t {
#define DEF(id, size, pops, pushes, format) op_##id,
#define def(id, size, pops, pushes, format)
#include <quickjs-opcode.h>
};

/// One instruction. Short forms are read as the long ones, and arguments as the first locals.
struct Bytecode {
  Opcode code = op_invalid;
  /// Values taken from the stack and left on it, the arguments of a call aside.
  uint8_t pops = 0;
  uint8_t pushes = 0;
  /// Whether a jump lands here.
  bool is_target = false;
  /// A number, an atom, a local, a constant, a count of arguments, or an instruction to jump to.
  int32_t operand = 0;
  /// Offsets of it and of the next.
  uint32_t pc = 0;
  uint32_t next = 0;

  [[nodiscard]] bool is_branch() const { return code == op_if_true || code == op_if_false; }
  [[nodiscard]] bool jumps() const { return is_branch() || code == op_goto; }
  [[nodiscard]] bool falls_through() const;
  [[nodiscard]] bool reads_local() const;
  [[nodiscard]] bool writes_local() const;
};

/// The instruction at `pc`. The operand of a jump is still an offset from the start of `bytes`.
[[nodiscard]] Bytecode decode(const uint8_t* bytes, uint32_t pc, int argument_count);

}  // namespace gg::compiler
