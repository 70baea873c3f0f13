#pragma once

#include "base/json.hpp"
#include "script/pilot.hpp"

namespace gg::explorer {

/// The author's hints have a fault of their own.
struct HintFault {
  /// `Fallo`.
  Json fault;
};

/// `pruebas/pistas.ts`. Like a bot, it only reads the match, from an arena of its own. Any member
/// may throw HintFault.
class Hints {
 public:
  Hints(const std::string& code, const Room& game);

  /// Call it after each jump, so that nothing remembered from another match counts.
  void forget() { arena_.restore(loaded_); }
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

  Arena arena_;
  Log log_;
  Room* room_ = nullptr;
  Kept* kept_ = nullptr;
  Arena::Image loaded_;
};

}  // namespace gg::explorer
