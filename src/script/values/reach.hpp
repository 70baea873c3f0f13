#pragma once

#include <deque>
#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "script/room/room.hpp"

namespace gg {

/// A walk through all that a room's script can reach, between two frames. It goes breadth first,
/// and from the module's variables before anything else, so each object is met by its shortest
/// name. The order depends on no address. Its lists are on the process's heap, not in the arena.
class Reach {
 public:
  /// Objects and symbols are numbered from 1, in the order in which they are met.
  using Number = uint32_t;

  /// One place that holds a value.
  struct Step {
    /// The object that it is part of, or 0 for a root.
    Number owner = 0;
    JSPart part{};
    /// For a value of a Map, the position of its entry.
    std::optional<int32_t> entry;
    /// Of the value, if it is an object or a symbol.
    Number number = 0;
    /// Whether this is where that was first met.
    bool is_first = false;
    /// For a variable that was met before under another owner: which, counting from 1. Else 0.
    uint32_t shared = 0;
  };

  /// Calls `visit` for each step, for as long as it returns true.
  void walk(const Room& room, const std::function<bool(const Step&)>& visit);

  /// Of an object or a symbol that has been met. Otherwise 0.
  [[nodiscard]] Number number_of(JSValueConst value) const;
  /// Where it was first met.
  [[nodiscard]] const Step& origin(Number number) const { return met_[number - 1].step; }
  /// The owner, or the owner's owner and so on, that was met as a root.
  [[nodiscard]] Number root_of(Number number) const { return met_[number - 1].root; }

 private:
  struct Met {
    Step step;
    Number root;
  };

  void take_roots(const Room& room);
  void take_root(const char* name, JSValueConst value, std::optional<uint32_t> position = {});
  void take(Step step);
  Number meet(JSValueConst value, const Step& step);
  void finish();
  void open(Number number);
  void open_weak(Number number, JSValueConst collection);
  [[nodiscard]] bool shows_buffer(JSValueConst view);

  JSContext* context_ = nullptr;
  const std::function<bool(const Step&)>* visit_ = nullptr;
  bool stopped_ = false;
  std::deque<Met> met_;
  /// How many of them have had their parts taken.
  Number opened_ = 0;
  /// These are looked up by address, and never iterated.
  std::unordered_map<const void*, Number> numbers_;
  std::unordered_map<const void*, uint32_t> variables_;
  std::unordered_set<const void*> shown_buffers_;
  /// An entry of a weak collection counts only once its key is met, and then it is `released_`.
  std::unordered_map<const void*, std::vector<Step>> held_back_;
  std::deque<Step> released_;
};

}  // namespace gg
