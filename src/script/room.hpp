#pragma once

#include <initializer_list>
#include <span>

#include "base/costs.hpp"
#include "script/fault.hpp"
#include "script/log.hpp"
#include "script/value.hpp"
#include "world/state.hpp"

namespace gg {

class Call;
struct Explanation;

/// A game's room changes the match. A bot's only reads it. A policy's sees none of it.
enum class Role : uint8_t { game, bot, policy };

/// The classes of the objects that stand for something of the engine. Each holds only an id.
enum class Handle : uint8_t { piece = 100, joint, listener, group, loop };

enum class Event : uint8_t { frame, timer, watch, touch, part, click, group_end, count };

/// A script function that the engine calls.
struct Listener {
  Id id = 0;
  Event event = Event::frame;
  /// The piece that it listens to, or 0.
  Id piece = 0;
  /// For a contact, the other piece's name or tag; for a watch, the key.
  String label;
  Value function;
  Vector<Value> arguments;
  /// The group that owns it, or 0. It is called inside that group.
  Id group = 0;
  /// Whether it goes by the world's time.
  bool in_world = false;
  /// Whether it has yet to hear the contact that is being told. `last` if its group has since
  /// ended.
  enum class Owed : uint8_t { no, yes, last } owed = Owed::no;
};

/// What a room keeps about a piece, so that the script always gets the same object for it.
struct PieceEntry {
  Id id = 0;
  Value object;
  IdList<Id> listeners;
};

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

/// A script engine with its globals. It lives in an arena, is used only inside that arena's `run`,
/// and is never destroyed: the arena is dropped or restored.
class Room {
 public:
  /// `match` is the state that it plays or, for a bot, reads from the game's arena.
  Room(Role room_role, State& match, Log& room_log);

  /// Compiles an ES module without running it.
  void load(const std::string& code, const char* file);
  /// Runs the module as far as its first `await`.
  void start();
  /// Runs promise jobs until there are none, then faults on any unhandled rejection.
  void settle();
  /// Gives the script `operations` more to spend, and books what it spent since the last call.
  void allow(int64_t operations);
  /// Past the allowance these do not return. The prices are in `Cost`.
  void charge(Operations operations) const { JS_Charge(context, operations.count()); }
  void charge(Overhead overhead) const {
    if (edition().charge_world_work) JS_Charge(context, overhead.count());
  }
  /// For a reading of the world, which cannot use its `Meter`: a bot must leave no trace.
  void charge(Steps steps) const {
    if (edition().charge_world_work) charge(std::min(Cost::of(steps), Cost::longest_reading));
  }

  /// Runs engine code that calls script. An exception or Misuse that escapes it becomes the room's
  /// fault. After a fault it does nothing.
  template <class Work>
  void guard(Work work) {
    guard([](void* closure) { (*static_cast<Work*>(closure))(); }, &work);
  }
  /// Throws ScriptThrew.
  Value call(const Value& function, std::initializer_list<JSValueConst> arguments = {},
             JSValueConst self = JS_UNDEFINED) const;
  /// The first fault stands.
  void fail(FaultCode code, const Explanation& explanation);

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
  /// Such as `mundo.crear`, or empty if the function is not the API's.
  [[nodiscard]] std::string name_of_member(JSValueConst function) const;
  [[nodiscard]] Reason::Texts members_of(std::string_view service) const;

  [[nodiscard]] Value wrap(JSValue value) const { return {context, value}; }
  [[nodiscard]] Value object() const { return wrap(JS_NewObject(context)); }
  [[nodiscard]] Value array() const { return wrap(JS_NewArray(context)); }
  [[nodiscard]] Value null() const { return wrap(JS_NULL); }
  [[nodiscard]] Value number(double value) const { return wrap(JS_NewFloat64(context, value)); }
  [[nodiscard]] Value boolean(bool value) const { return wrap(JS_NewBool(context, value ? 1 : 0)); }
  [[nodiscard]] Value text(std::string_view value) const;
  [[nodiscard]] Value point(Point value) const;
  [[nodiscard]] Value frozen(Value value) const;
  [[nodiscard]] Value parse(const String& json) const;
  [[nodiscard]] Value handle(Handle kind, const Value& prototype, Id id) const;
  /// A pending promise; `resolve` receives the function that fulfils it.
  [[nodiscard]] Value promise(Value& resolve) const;

  [[nodiscard]] const Edition& edition() const { return state->rules->edition; }
  /// The match's stream in a game's room; the room's own in any other.
  [[nodiscard]] Random& random() { return role == Role::game ? state->random : own_random; }
  [[nodiscard]] Clock& clock() { return role == Role::game ? state->clock : own_clock; }
  /// Milliseconds since 1970, as `Date` sees them.
  [[nodiscard]] double now_ms();

  Role role;
  State* state;
  Log* log;
  JSContext* context = nullptr;
  Fault fault;
  /// Whether a fatal exit has left its values half changed, and no longer safe to read.
  bool cut_short = false;
  Random own_random{0};
  Clock own_clock;
  /// The greatest share of one allowance that was spent, and the sum of all.
  double peak_operations = 0;
  int64_t total_operations = 0;

  Registry<Listener> listeners;
  Id last_listener_id = 0;
  /// The listeners that belong to no piece, by event, in creation order.
  std::array<IdList<Id>, static_cast<size_t>(Event::count)> listeners_by_event;
  Registry<PieceEntry, 2048> piece_entries;
  /// While a contact's listeners run, a piece that they remove is only withdrawn.
  bool removals_wait = false;
  /// Whether any piece was given `datos`.
  bool has_piece_data = false;

  /// Script values that bindings make once and hand out again.
  struct Kept {
    Value freeze, settings, loaded, turn_rules;
    Vector<Value> turn_actions;
    Id turn_group = 0;
    Value piece, text, button, grid, joint, listener, group, loop;
    Value camera, world_clock;
    std::array<Value, max_players> players, pointers, hands, cameras;
    JSAtom data = JS_ATOM_NULL;
    /// `Symbol.toStringTag`, and the symbol by which an object tells the console how to show it.
    JSAtom tag_key = JS_ATOM_NULL, inspect_key = JS_ATOM_NULL;
  } kept;
  /// The group that owns what is made now, or 0. It travels with promise jobs, and may have ended.
  [[nodiscard]] Id& current_group() const { return *JS_GetHostContext(runtime_); }
  /// Those that were current outside it, to which each `InGroup` goes back.
  Vector<Id> outer_groups;
  /// The seat whose click is being answered, from 1, or 0.
  uint32_t clicking_seat = 0;
  /// How many calls to `console.group` are open.
  uint32_t console_groups = 0;
  /// Those of `Nesting`.
  uint32_t value_levels = 0;
  /// The room that plays the match: this one, or for a bot the one that it watches.
  const Room* game = this;
  /// What the maker of a room wants its own members to reach. For a bot, its `Pilot`.
  void* owner_data = nullptr;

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
  struct Rejection {
    Value promise;
    Value reason;
    JSThrowSite site;
  };

  void guard(void (*work)(void*), void* closure);
  void fail_with(FaultCode code, const Value& thrown);
  [[nodiscard]] int listing_of(const Value& object) const;
  static JSValue dispatch(JSContext* context, JSValueConst self, int count, JSValueConst* arguments,
                          int slot);
  static void track_rejection(JSContext* context, JSValueConst promise, JSValueConst reason,
                              JS_BOOL handled, void* room);
  static void out_of_operations(JSContext* context, void* room);

  JSRuntime* runtime_;
  Vector<Binding> bindings_;
  Vector<Closed> closed_;
  Vector<Rejection> rejections_;
  JSValue module_ = JS_UNDEFINED;
  Value module_result_;
  int64_t allowance_ = 0;
};

}  // namespace gg
