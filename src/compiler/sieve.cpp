#include "compiler/sieve.hpp"

#include <algorithm>
#include <utility>

namespace gg::compiler {

Sieve::Sieve(Compiler& compiler, std::span<const uint32_t> held)
    : JSCompiler{
          .on_call = [](JSCompiler* self,
                        uint32_t tier) { return static_cast<Sieve*>(self)->note_call(tier); },
          .on_turn =
              [](JSCompiler* self, uint32_t tier, uint32_t pc, JS_BOOL* watched) {
                return static_cast<Sieve*>(self)->note_turn(tier, pc, watched);
              },
          .on_instruction =
              [](JSCompiler* self, uint32_t number, uint32_t pc, const JSSighting* seen) {
                auto& sieve = *static_cast<Sieve*>(self);
                sieve.compiler_->note_instruction(number, pc, *seen);
                sieve.tiers_[size_t{2} * seen->target.function].entry = nullptr;
              },
          .on_exit =
              [](JSCompiler* self, void* owner) {
                auto& sieve = *static_cast<Sieve*>(self);
                auto& version = *static_cast<Compiler::Version*>(owner);
                sieve.compiler_->note_exit(version);
                sieve.tiers_[version.unit->tier].entry = nullptr;
              }},
      compiler_(&compiler),
      tiers_(compiler.tiers_.size()),
      is_held_(tiers_.size() / 2) {
  tiers = tiers_.data();
  for (const uint32_t number : held) {
    if (number >= is_held_.size()) continue;
    is_held_[number] = true;
    tiers_[size_t{2} * number] = {.calls_left = INT32_MAX, .turns_left = INT32_MAX};
  }
}

JSEntry* Sieve::sifted(const Compiler::Unit& unit) const {
  const auto is_held = [&](const Function* function) { return is_held_[function->number]; };
  const bool passes =
      unit.version != nullptr && std::ranges::none_of(unit.version->functions, is_held);
  return passes ? &unit.version->entry : nullptr;
}

JSEntry* Sieve::note_call(uint32_t tier) {
  JSTier& real = compiler_->tiers_[tier];
  tiers_[tier].calls_left = 0;
  const JSEntry* entry = real.entry;
  if (entry == nullptr && --real.calls_left < 0) entry = compiler_->note_call(tier);
  watches_call = std::exchange(compiler_->watches_call, 0);
  if (entry == nullptr) return nullptr;
  JSEntry* passed = sifted(compiler_->heats_[tier]->whole);
  if (real.entry != nullptr) tiers_[tier].entry = passed;
  return passed;
}

JSEntry* Sieve::note_turn(uint32_t tier, uint32_t pc, JS_BOOL* watched) {
  JSTier& real = compiler_->tiers_[tier];
  if (--real.turns_left >= 0) return nullptr;
  real.turns_left = 0;
  if (compiler_->note_turn(tier, pc, *watched) == nullptr) return nullptr;
  return sifted(compiler_->heats_[tier]->loops.at(pc));
}

}  // namespace gg::compiler
