#pragma once

#include <memory>

#include "match/workspace.hpp"

namespace gg {

/// An open bundle, which its matches share.
class Game {
 public:
  /// Throws Refusal.
  explicit Game(std::string_view bundle_text) : bundle_(read_bundle(bundle_text)) {}

  [[nodiscard]] const Bundle& bundle() const { return bundle_; }
  [[nodiscard]] Compilers& compilers() { return compilers_; }

  /// A simulation borrows a workspace for as long as it lasts. One is kept for the next.
  [[nodiscard]] std::unique_ptr<Workspace> borrow_workspace() {
    return idle_ ? std::move(idle_) : std::make_unique<Workspace>(bundle_, compilers_);
  }
  void return_workspace(std::unique_ptr<Workspace> workspace) { idle_ = std::move(workspace); }

 private:
  Bundle bundle_;
  Compilers compilers_;
  std::unique_ptr<Workspace> idle_;
};

}  // namespace gg
