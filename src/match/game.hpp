#pragma once

#include <memory>

#include "match/stage.hpp"

namespace gg {

/// An open bundle, which its matches share.
class Game {
 public:
  /// Throws Refusal.
  explicit Game(std::string_view bundle_text) : bundle_(read_bundle(bundle_text)) {}

  [[nodiscard]] const Bundle& bundle() const { return bundle_; }

  /// A match borrows a stage for as long as it lasts. One is kept for the next.
  [[nodiscard]] std::unique_ptr<Stage> borrow_stage() {
    return idle_ ? std::move(idle_) : std::make_unique<Stage>(bundle_);
  }
  void return_stage(std::unique_ptr<Stage> stage) { idle_ = std::move(stage); }

 private:
  Bundle bundle_;
  std::unique_ptr<Stage> idle_;
};

}  // namespace gg
