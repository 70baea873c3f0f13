#pragma once

#include <quickjs.h>

#include <optional>

#include "base/arena_containers.hpp"
#include "base/edition.hpp"

// How QuickJS is fitted into an arena. cmake/patches/quickjs has the other half.

namespace gg {

/// A runtime whose memory is the current arena's. It is never freed.
[[nodiscard]] JSRuntime* make_runtime();
/// The runtime's one context. From here on, the arena collects its garbage before running out.
[[nodiscard]] JSContext* make_context(JSRuntime* runtime, const Edition& edition);

/// In the form of an Error's stack. Empty if the place is not known.
[[nodiscard]] String stack_of(JSContext* context, const JSThrowSite& site);

/// Gives back what is charged while it lives, so that no match pays for the size of the API.
class Uncharged {
 public:
  Uncharged(JSRuntime* runtime, const Edition& edition);
  Uncharged(const Uncharged&) = delete;
  Uncharged& operator=(const Uncharged&) = delete;
  Uncharged(Uncharged&&) = delete;
  Uncharged& operator=(Uncharged&&) = delete;
  ~Uncharged();

 private:
  JSRuntime* runtime_;
  std::optional<int64_t> budget_;
};

}  // namespace gg
