#pragma once

#include "compiler/compiler.hpp"

namespace gg::compiler {

/// Stands in for a compiler, and holds back all code that was made from certain functions, inlined
/// or not. A debugger can then stop in those while the rest runs compiled. Nothing else may use the
/// compiler while a runtime has this.
class Sieve : public JSCompiler {
 public:
  /// `held` are the numbers of those functions.
  Sieve(Compiler& compiler, std::span<const uint32_t> held);

 private:
  JSEntry* note_call(uint32_t tier);
  JSEntry* note_turn(uint32_t tier, uint32_t pc, JS_BOOL* watched);
  [[nodiscard]] JSEntry* sifted(const Compiler::Unit& unit) const;

  Compiler* compiler_;
  /// An entry is kept once it has passed. Until then, every call and turn is asked about.
  std::vector<JSTier> tiers_;
  std::vector<bool> is_held_;
};

}  // namespace gg::compiler
