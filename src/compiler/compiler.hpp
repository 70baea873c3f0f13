#pragma once

#include <deque>
#include <map>
#include <memory>

#include "compiler/translation/job.hpp"

namespace gg {
class Room;
}

namespace gg::compiler {

class Translator;

/// Decides what of one script is watched and compiled, and owns the code. All the rooms that load
/// that script share it, and it must outlive them. It changes no match, so none of it rewinds.
class Compiler : JSCompiler {
 public:
  Compiler();
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;
  Compiler(Compiler&&) = delete;
  Compiler& operator=(Compiler&&) = delete;
  ~Compiler();

  /// Call it once a room has loaded the script, and before that runs.
  void attach(const Room& room);
  /// Why the function of this number is interpreted, unless it or one of its loops is compiled.
  [[nodiscard]] Obstacle obstacle_of(uint32_t number) const;
  /// Adds its entries to the `totals`.
  void count_entries();

 private:
  friend class Sieve;
  struct Unit;

  /// One compilation. Its exits can be taken after another has replaced it.
  struct Version {
    Unit* unit;
    bool speculates;
    JSEntry entry{};
    std::vector<std::unique_ptr<Recipe>> recipes;
    /// The functions that it was made from, and the sum of their lessons at the time.
    std::vector<const Function*> functions;
    uint32_t lessons = 0;
    /// What the host holds for it.
    size_t code_bytes = 0;
    uint32_t failed_guards = 0;
    uint32_t counted_entries = 0;
  };

  /// A function, or one of its loops.
  struct Unit {
    uint32_t tier = 0;
    std::optional<size_t> loop;
    /// Null while it is interpreted.
    Version* version = nullptr;
    int versions = 0;
    /// How much of it has been watched.
    int watched = 0;
    Obstacle obstacle = Obstacle::cold;
  };

  struct Heat {
    Unit whole;
    std::map<uint32_t, Unit> loops;
    /// Its `calls_left`, put aside while a watched call is about to call it.
    std::optional<int32_t> lent;
  };

  JSEntry* note_call(uint32_t tier);
  JSEntry* note_turn(uint32_t tier, uint32_t pc, JS_BOOL& watched);
  void note_instruction(uint32_t number, uint32_t pc, const JSSighting& seen);
  void note_exit(Version& version);
  /// Null if it has an obstacle. It makes the function's instructions known.
  Heat* warm(uint32_t tier);
  /// One pause's work on the compilation that is under way or, if there is none, on `unit`'s.
  void compile(Unit& unit, bool speculates);
  void begin(Unit& unit, bool speculates);
  /// Whether it is ready, with time left to install it.
  bool translate(Version& version);
  void install(Version& version);
  void discard(Unit& unit);
  [[nodiscard]] bool has_room() const;
  void book(size_t bytes);

  bool eager_ = false;
  std::unique_ptr<Program> program_;
  std::vector<JSTier> tiers_;
  /// By tier.
  std::vector<std::unique_ptr<Heat>> heats_;
  std::deque<Version> versions_;
  /// Of the last version, while it is being made.
  std::unique_ptr<Translator> draft_;
  size_t bytes_ = 0;
  /// Abandoned compilations count too.
  int attempts_ = 0;
};

}  // namespace gg::compiler
