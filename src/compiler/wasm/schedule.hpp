#pragma once

#include <vector>

#include "compiler/ir/ir.hpp"

namespace gg::compiler {

/// Which instructions are written, where, and which WebAssembly local holds each result.
struct Schedule {
  enum class Use : uint8_t {
    /// Nothing needs it.
    dropped,
    /// It is written inside whatever uses it.
    inside,
    /// It is written in its own place, and any result goes to a local.
    alone,
  };
  /// A block, which ends at its label, or a loop, which starts at it. Positions are instructions.
  struct Nest {
    size_t start;
    size_t end;
    size_t label;
    bool is_loop;
  };

  explicit Schedule(const Ir& ir);

  std::vector<Use> uses;
  /// Among the locals of its type. Values whose lives do not overlap share one.
  std::vector<uint16_t> locals;
  /// How many there are of each Type.
  std::array<uint16_t, 4> local_counts{};
  /// In the order in which they open. None overlaps another in part.
  std::vector<Nest> nests;
  /// The exits that some instruction takes.
  std::vector<size_t> exits;
};

}  // namespace gg::compiler
