#pragma once

#include <bitset>
#include <vector>

#include "compiler/bytecode/opcodes.hpp"
#include "compiler/bytecode/site.hpp"
#include "compiler/obstacle.hpp"

namespace gg::compiler {

inline constexpr size_t max_locals = 256;
using Locals = std::bitset<max_locals>;

/// A copy of a script function. The compiler never reads the arena, whose contents rewind.
struct Source {
  struct Constant {
    Kinds kinds;
    /// The bits of a number as a double, or the number of a function.
    uint64_t bits;
    bool operator==(const Constant&) const = default;
  };

  /// A variable of a closure: a local of its parent, or else one of its parent's own.
  struct Capture {
    bool is_local;
    uint32_t index;
    bool operator==(const Capture&) const = default;
  };

  std::vector<uint8_t> bytes;
  std::vector<Constant> constants;
  std::vector<Capture> captures;
  /// The locals that closures hold.
  Locals captured;
  int argument_count = 0;
  int variable_count = 0;
  int stack_size = 0;
  int mode = 0;
  bool is_plain = true;
  bool is_derived_constructor = false;
  bool has_no_prototype = false;
  uint32_t parent = 0;

  bool operator==(const Source&) const = default;
  [[nodiscard]] size_t local_count() const {
    return static_cast<size_t>(argument_count) + static_cast<size_t>(variable_count);
  }
};

/// Numbers the functions of a compiled module, and copies them. The first, number 0, is empty.
[[nodiscard]] std::vector<Source> read_sources(JSValueConst module);

/// A function that has become warm: its instructions, and what they have met.
class Function {
 public:
  /// `text` must outlive it.
  Function(uint32_t function_number, const Source& text);

  /// Stands for any built-in that calls back, with the slots of JSWalkSlot.
  [[nodiscard]] static const Function& of_walks();

  /// The instruction at an offset.
  [[nodiscard]] size_t index_of(uint32_t pc) const;
  void learn(size_t index, const JSSighting& seen);
  /// The locals that may still be read at an instruction.
  [[nodiscard]] const Locals& live_at(size_t index) const;
  /// The last instruction of the loop that jumps back to `first`.
  [[nodiscard]] size_t end_of_loop(size_t first) const;
  [[nodiscard]] size_t bytes_held() const;

  uint32_t number;
  const Source& source;
  /// The locals whose address is taken, which therefore stay in the frame.
  Locals captured;
  /// One that holds wherever it is entered. It then has no instructions.
  Obstacle obstacle = Obstacle::none;
  std::vector<Bytecode> code;
  std::vector<Site> sites;
  /// Grows whenever a site learns something.
  uint32_t lessons = 0;
  /// In bytes: the most that can run between two charges.
  uint32_t longest_run = 0;
  /// It is small, and needs no frame of its own.
  bool can_be_inlined = false;
  bool returns_a_value = false;

 private:
  void find_live_locals();

  /// Empty where every local is taken to be live.
  std::vector<Locals> live_;
};

}  // namespace gg::compiler
