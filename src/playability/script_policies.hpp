#pragma once

#include "match/side_module.hpp"
#include "playability/policy.hpp"

namespace gg::playability {

/// The functions that a game's `pruebas/politicas.ts` exports. They are handed only copies of what
/// a player sees. Its members may throw ScriptFault.
class ScriptPolicies {
 public:
  /// `code` is one ES module. `rules` must outlive this.
  ScriptPolicies(const std::string& code, const Rules& rules);

  /// In alphabetical order.
  [[nodiscard]] std::vector<std::string> names();
  /// The policy for one match, which ends any earlier one: the module starts over, so no match
  /// depends on which others its worker played. `settings` is JSON.
  [[nodiscard]] Policy begin(const std::string& name, uint32_t seed, std::string_view settings,
                             uint32_t seat = 0);
  [[nodiscard]] std::deque<Log::Line> take_log() { return module_.take_log(); }

 private:
  struct Kept {
    Value function, settings;
  };

  [[nodiscard]] size_t choose(std::string_view view, std::span<const Move> moves);

  SideModule module_;
  Kept* kept_ = nullptr;
};

}  // namespace gg::playability
