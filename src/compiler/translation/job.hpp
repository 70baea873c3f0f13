#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "compiler/bytecode/program.hpp"
#include "compiler/translation/value.hpp"

namespace gg::compiler {

/// What to compile, and how boldly.
struct Job {
  Program& program;
  const Function& function;
  /// The instruction that heads the loop, if it is one loop and not the whole function.
  std::optional<size_t> loop;
  /// It reports each straight run to the JSRunObserver.
  bool observed = false;
  /// It leaves out what has never been seen to run.
  bool speculates = true;
  bool inlines = true;
  /// What the exits of its guards name.
  void* owner = nullptr;
};

/// A JSExit, with the lists that it points to.
struct Recipe {
  JSExit exit{};
  std::vector<JSUnmade> objects;
  std::vector<JSExitFrame> frames;
  std::vector<JSSaved> values;
};

/// What translating a job gives.
struct Translation {
  Ir ir;
  /// One for each of the IR's exits.
  std::vector<std::unique_ptr<Recipe>> recipes;
  /// Those whose sites it relies on.
  std::vector<const Function*> functions;
  uint32_t scratch_bytes = 0;
};

}  // namespace gg::compiler
