#pragma once

#include "match/side_module.hpp"

namespace gg::explorer {

/// `pruebas/pistas.ts`. Like a bot, it only reads the match. Any member may throw ScriptFault.
class Hints {
 public:
  Hints(const std::string& code, const Room& game);

  /// Call it after each jump, so that nothing remembered from another match counts.
  void forget() { module_.forget(); }
  [[nodiscard]] bool has_progress() const { return !kept_->progress.undefined(); }
  [[nodiscard]] double progress();
  /// The name of the first condition of `siempre` that does not hold.
  [[nodiscard]] std::optional<std::string> broken();

 private:
  struct Kept {
    Value progress;
    Strings names;
    Vector<Value> conditions;
  };

  template <class Work>
  void run(Work work);

  SideModule module_;
  Kept* kept_ = nullptr;
};

}  // namespace gg::explorer
