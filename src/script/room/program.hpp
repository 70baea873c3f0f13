#pragma once

#include <string>

#include "script/room/value.hpp"

namespace gg {

class Room;

/// A room's one ES module, and the promise jobs that follow from it.
class Program {
 public:
  explicit Program(Room& room);

  /// Compiles it without running it.
  void load(const std::string& code, const char* file);
  /// Runs it as far as its first `await`.
  void start();
  /// Runs promise jobs until there are none, then faults on any unhandled rejection.
  void settle();
  /// What it exports, once it has started.
  [[nodiscard]] Value exports() const;

 private:
  struct Rejection {
    Value promise;
    Value reason;
    JSThrowSite site;
  };

  static void track_rejection(JSContext* context, JSValueConst promise, JSValueConst reason,
                              JS_BOOL handled, void* program);

  Room* room_;
  JSValue module_ = JS_UNDEFINED;
  Value result_;
  Vector<Rejection> rejections_;
};

}  // namespace gg
