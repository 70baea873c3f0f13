#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "script/room/room.hpp"

namespace gg {

/// Where the time of some frames went: a tree of calls, and the order in which they were seen.
struct Profile {
  static constexpr int tick_microseconds = 100;

  enum class Kind : uint8_t { script, built_in, api, engine };
  /// In the bundle, from 1.
  struct Place {
    int line = 0;
    int column = 0;
  };
  /// A function, as reached from its parent. The first is the root.
  struct Call {
    uint32_t parent = 0;
    Kind kind = Kind::engine;
    std::string name;
    Place start;
    /// Of a function of the script: see JS_NumberFunctions.
    uint32_t number = 0;
  };
  struct Sample {
    uint32_t call;
    Place place;
    uint32_t ticks;
  };

  uint32_t frames = 0;
  std::vector<Call> calls{1};
  std::vector<Sample> samples;
};

/// Samples a room. With no thread to interrupt it, it reads the clock when the script has spent
/// some operations and around each call to C, and books the ticks since then to what was running.
/// It runs no script and keeps nothing in the arena, so it changes no match.
class Profiler {
 public:
  /// Call them around a frame. `last_work` is booked as by `book`.
  void begin_frame(Room& room);
  void end_frame(const char* last_work);
  /// Books the time not yet booked to a part of the engine. No script may be running.
  void book(const char* work);

  /// All since the last call.
  [[nodiscard]] Profile take();

 private:
  void on_run(const uint8_t* from, const uint8_t* to);
  void on_call(JSValueConst ended);
  [[nodiscard]] uint32_t ticks_due();
  /// `pc`, if given, is where the innermost function is taken to be.
  [[nodiscard]] Profile::Sample sample_script(const uint8_t* pc, uint32_t ticks);
  [[nodiscard]] uint32_t script_call(uint32_t parent, const void* code);
  [[nodiscard]] uint32_t named_call(uint32_t parent, Profile::Kind kind, const std::string& name);
  void add(Profile::Sample sample);

  Profile profile_;
  std::map<std::pair<uint32_t, const void*>, uint32_t> script_calls_;
  std::map<std::tuple<uint32_t, Profile::Kind, std::string>, uint32_t> named_calls_;
  /// Null between frames.
  Room* room_ = nullptr;
  /// In ticks: what reading the clock costs, the last reading, and the time not yet booked.
  double reading_cost_ = 0;
  double last_reading_ = 0;
  double unbooked_ = 0;
  /// The operations between two readings, and the budget at which the next is due.
  int64_t stride_ = 1;
  int64_t next_reading_ = 0;
  /// Ticks in a sample, at least. It grows so that a long match takes bounded memory.
  uint32_t grain_ = 1;
  uint32_t frames_begun_ = 0;
  Random dice_{0};
};

}  // namespace gg
