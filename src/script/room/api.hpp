#pragma once

#include <span>

#include "base/edition.hpp"
#include "base/reason.hpp"
#include "script/room/value.hpp"

namespace gg {

class Call;
class Room;

/// One property or method that the engine gives to scripts.
struct Member {
  using Function = Value (*)(Call&);
  enum class Kind : uint8_t { query, command, property };

  const char* name;
  Kind kind;
  /// The method, or the getter.
  Function call;
  /// Setters and commands change the match, so only a game may use them.
  Function set = nullptr;
  /// The edition in which it appeared.
  int since = Edition::first;
};

/// The members that a room gives its script, and the way from a call of one to its function.
class Api {
 public:
  explicit Api(Room& room) : room_(&room) {}

  /// Adds members to an object. `owner` opens their error messages; `data` reaches them through
  /// `Call`.
  void define(const Value& object, const char* owner, std::span<const Member> members,
              int data = 0);
  void define(const Value& object, const char* owner, const Member& member, int data);
  /// A new object with these members.
  [[nodiscard]] Value service(const char* name, std::span<const Member> members, int data = 0);
  /// Makes a misspelt assignment to a service throw.
  void close(const char* name, const Value& object);
  /// Also closes it.
  void set_global(const char* name, Value value);
  /// For messages: the name under which an object was closed, or null, and what that service has.
  [[nodiscard]] const char* name_of_service(JSValueConst object) const;
  /// Null if the function is not the API's.
  [[nodiscard]] const Member* member_of(JSValueConst function) const;
  /// Such as `mundo.crear`, or empty if the function is not the API's.
  [[nodiscard]] std::string name_of_member(JSValueConst function) const;
  [[nodiscard]] Reason::Texts members_of(std::string_view service) const;

 private:
  struct Binding {
    Member member;
    const char* owner;
    int data;
  };
  struct Closed {
    const char* name;
    Value object;
  };

  [[nodiscard]] int listing_of(const Value& object) const;
  static JSValue dispatch(JSContext* context, JSValueConst self, int count, JSValueConst* arguments,
                          int slot);

  Room* room_;
  Vector<Binding> bindings_;
  Vector<Closed> closed_;
};

}  // namespace gg
