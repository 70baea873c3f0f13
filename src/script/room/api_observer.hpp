#pragma once

namespace gg {

/// For a debugger that watches a piece or a service.
struct ApiObserver {
  /// Called after each setter or command of this object.
  const void* object = nullptr;
  void (*on_write)(void* owner) = nullptr;
  void* owner = nullptr;
};

/// The core has no threads.
inline ApiObserver api_observer;

}  // namespace gg
