#pragma once

#include <map>
#include <memory>
#include <vector>

#include "base/edition.hpp"
#include "compiler/bytecode/function.hpp"

namespace gg::compiler {

/// The functions of one script.
class Program {
 public:
  Program(std::vector<Source> all, const Edition& edition)
      : sources(std::move(all)),
        plain_calls_are_apart(edition.deep_calls),
        charges_engine(edition.charge_script_engine),
        functions_(sources.size()) {}

  /// Null until it has been decoded.
  [[nodiscard]] Function* find(uint32_t number) const { return functions_[number].get(); }
  Function& decode(uint32_t number) {
    std::unique_ptr<Function>& function = functions_[number];
    if (!function) {
      function = std::make_unique<Function>(number, sources[number]);
      bytes_held += function->bytes_held();
    }
    return *function;
  }

  /// The engine remembers shapes by the address of their plan, so each list of names has one.
  [[nodiscard]] const JSObjectPlan* plan_for(const std::vector<JSAtom>& names) {
    const auto [entry, is_new] = plans_.try_emplace(names);
    if (is_new) {
      entry->second = {.names = entry->first.data(), .count = static_cast<uint32_t>(names.size())};
      bytes_held += sizeof(*entry) + (names.size() * sizeof(JSAtom));
    }
    return &entry->second;
  }

  const std::vector<Source> sources;
  /// Whether plain calls have a limit of their own, and take no depth.
  const bool plain_calls_are_apart;
  const bool charges_engine;
  size_t bytes_held = 0;

 private:
  std::vector<std::unique_ptr<Function>> functions_;
  std::map<std::vector<JSAtom>, JSObjectPlan> plans_;
};

}  // namespace gg::compiler
