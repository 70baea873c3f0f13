#include "compiler/compiler.hpp"

#include <chrono>
#include <utility>

#include "compiler/host.hpp"
#include "compiler/translation/translator.hpp"
#include "compiler/wasm/module.hpp"
#include "script/quickjs/peek.h"
#include "script/room/room.hpp"

namespace gg::compiler {
namespace {

// A function is watched once interpreting it has taken about as long as compiling it would.
constexpr int cold_bytes = 150'000;
constexpr int bytes_for_a_call = 40;
constexpr int cold_turns = 3'000;
/// Watching ends after this much, where a turn of a loop is 1.
constexpr int enough_watching = 160;
constexpr int watching_for_a_call = 4;
/// Turns between two looks at a loop that is not compiled.
constexpr int idle_turns = 64;
/// After making this much IR it lets the script run, for a share of what it takes to warm.
constexpr size_t ir_for_a_pause = 2'000;
constexpr int rests_to_warm = 8;
constexpr int never = INT32_MAX;

/// Code is replaced after this many failed guards, and twice as many each time.
constexpr uint32_t first_patience = 6;
constexpr int max_versions = 10;
/// Where compiling again would not help, code is dropped once it fails more than it finishes.
constexpr uint32_t last_patience = 1'000;

// For one script. Together they bound the memory, the table's entries and the time.
constexpr size_t max_bytes = size_t{12} << 20;
constexpr size_t max_modules = 1'500;
constexpr int max_attempts = 3'000;
/// An estimate of what an engine keeps for a module, and for each of its bytes.
constexpr size_t bytes_for_a_module = 6'000;
constexpr size_t bytes_for_a_byte = 8;
/// Of the real stack, for the engine's functions and the interpreter between two compiled calls.
constexpr uint32_t stack_between_calls = 512;

uint32_t number_of(uint32_t tier) { return tier / 2; }

uint32_t lessons_of(const std::vector<const Function*>& functions) {
  uint32_t sum = 0;
  for (const Function* function : functions) sum += function->lessons;
  return sum;
}

int cold_calls(const Source& source) {
  return cold_bytes / (static_cast<int>(source.bytes.size()) + bytes_for_a_call);
}

}  // namespace

Compiler::Compiler()
    : JSCompiler{
          .on_call = [](JSCompiler* self,
                        uint32_t tier) { return static_cast<Compiler*>(self)->note_call(tier); },
          .on_turn =
              [](JSCompiler* self, uint32_t tier, uint32_t pc, JS_BOOL* watched) {
                return static_cast<Compiler*>(self)->note_turn(tier, pc, *watched);
              },
          .on_instruction =
              [](JSCompiler* self, uint32_t number, uint32_t pc, const JSSighting* seen) {
                static_cast<Compiler*>(self)->note_instruction(number, pc, *seen);
              },
          .on_exit =
              [](JSCompiler* self, void* version) {
                static_cast<Compiler*>(self)->note_exit(*static_cast<Version*>(version));
              }} {}

Compiler::~Compiler() {
  count_entries();
  for (Version& version : versions_) {
    if (version.unit->version == &version) host.remove(version.entry.code);
  }
  totals.bytes -= bytes_;
}

void Compiler::attach(const Room& room) {
  if (!host.install || room.fault) return;
  std::vector<Source> sources = read_sources(JS_PeekModule(room.context));
  if (!program_) {
    eager_ = host.eager;
    for (const Source& source : sources) {
      const JSTier cold{.calls_left = cold_calls(source), .turns_left = cold_turns};
      tiers_.resize(tiers_.size() + 2, eager_ ? JSTier{} : cold);
      book(sizeof(Source) + source.bytes.size());
    }
    tiers = tiers_.data();
    heats_.resize(tiers_.size());
    program_ = std::make_unique<Program>(std::move(sources), room.edition());
  } else if (sources != program_->sources) {
    // Code names properties by the atoms of the first room.
    return;
  }
  JS_SetCompiler(room.runtime, this);
}

Compiler::Heat* Compiler::warm(uint32_t tier) {
  if (!heats_[tier]) {
    heats_[tier] = std::make_unique<Heat>(Heat{.whole = {.tier = tier}});
    const size_t before = program_->bytes_held;
    const Obstacle obstacle =
        has_room() ? program_->decode(number_of(tier)).obstacle : Obstacle::no_room;
    if (obstacle != Obstacle::none) heats_[tier]->whole.obstacle = obstacle;
    book(sizeof(Heat) + program_->bytes_held - before);
  }
  const Function* function = program_->find(number_of(tier));
  if (function != nullptr && function->obstacle == Obstacle::none) return heats_[tier].get();
  tiers_[tier] = {.calls_left = never, .turns_left = never};
  return nullptr;
}

JSEntry* Compiler::note_call(uint32_t tier) {
  Heat* heat = warm(tier);
  if (heat == nullptr) return nullptr;
  Unit& unit = heat->whole;
  JSTier& counters = tiers_[tier];
  if (heat->lent) {
    counters.calls_left = *std::exchange(heat->lent, std::nullopt);
    watches_call = 1;
    return nullptr;
  }
  const bool has_been_watched = program_->find(number_of(tier))->sites[0].reached;
  if (unit.version != nullptr && !unit.version->speculates) discard(unit);
  if (unit.obstacle == Obstacle::cold && eager_ && unit.versions == 0 && !has_been_watched) {
    // This one call runs code that assumes nothing, and the next is watched.
    compile(unit, false);
    return unit.version != nullptr ? &unit.version->entry : nullptr;
  }
  if (unit.obstacle == Obstacle::cold && has_been_watched &&
      (eager_ || unit.watched >= enough_watching)) {
    compile(unit, true);
    if (unit.obstacle == Obstacle::cold) {
      counters.calls_left = cold_calls(program_->sources[number_of(tier)]) / rests_to_warm;
      return nullptr;
    }
  }
  counters.calls_left = unit.obstacle > Obstacle::cold ? never : 0;
  if (unit.obstacle == Obstacle::cold) {
    watches_call = 1;
    unit.watched += watching_for_a_call;
    for (auto& [pc, loop] : heat->loops) loop.watched = 0;
  }
  return counters.entry = unit.version != nullptr ? &unit.version->entry : nullptr;
}

JSEntry* Compiler::note_turn(uint32_t tier, uint32_t pc, JS_BOOL& watched) {
  Heat* heat = warm(tier);
  if (heat == nullptr) return nullptr;
  const Function& function = *program_->find(number_of(tier));
  Unit& unit = heat->loops.try_emplace(pc, Unit{.tier = tier}).first->second;
  if (unit.version != nullptr) return &unit.version->entry;
  if (unit.obstacle != Obstacle::cold) {
    watched = 0;
    tiers_[tier].turns_left = idle_turns;
    return nullptr;
  }
  // A hot loop is a reason to compile its function too.
  if (heat->whole.obstacle == Obstacle::cold) tiers_[tier].calls_left = 0;
  ++heat->whole.watched;
  watched = 1;
  unit.loop = function.index_of(pc);
  if (++unit.watched < (eager_ ? 2 : enough_watching) || !function.sites[*unit.loop].reached) {
    return nullptr;
  }
  compile(unit, true);
  if (unit.obstacle == Obstacle::cold) {
    watched = 0;
    tiers_[tier].turns_left = cold_turns / rests_to_warm;
  }
  return unit.version != nullptr ? &unit.version->entry : nullptr;
}

void Compiler::note_instruction(uint32_t number, uint32_t pc, const JSSighting& seen) {
  Function* function = program_->find(number);
  if (function == nullptr || function->code.empty()) return;
  function->learn(function->index_of(pc), seen);
  // What may be inlined here is watched here, even if it has code of its own.
  if (seen.target.function == 0) return;
  const uint32_t tier = seen.target.function * 2;
  Heat* callee = warm(tier);
  if (callee == nullptr || !program_->find(seen.target.function)->can_be_inlined) return;
  if (!callee->lent) callee->lent = std::exchange(tiers_[tier].calls_left, 0);
  tiers_[tier].entry = nullptr;
}

void Compiler::note_exit(Version& version) {
  ++totals.failed_guards;
  Unit& unit = *version.unit;
  if (unit.version != &version) return;
  const uint32_t failures = ++version.failed_guards;
  const bool can_improve =
      unit.versions < max_versions && lessons_of(version.functions) != version.lessons;
  if (can_improve && failures >= (eager_ ? 2 : first_patience << (unit.versions - 1))) {
    discard(unit);
    // The next call or turn is watched too, as it may take yet another way.
    unit.watched = enough_watching - (unit.loop ? 2 : watching_for_a_call);
  } else if (!can_improve && failures >= last_patience && failures > version.entry.count / 2) {
    discard(unit);
    unit.obstacle = Obstacle::unstable;
  }
}

void Compiler::discard(Unit& unit) {
  const Version& version = *std::exchange(unit.version, nullptr);
  host.remove(version.entry.code);
  bytes_ -= version.code_bytes;
  totals.bytes -= version.code_bytes;
  unit.obstacle = Obstacle::cold;
  if (!unit.loop) tiers_[unit.tier] = {.turns_left = tiers_[unit.tier].turns_left};
}

void Compiler::compile(Unit& unit, bool speculates) {
  if (!draft_ && !has_room()) {
    unit.obstacle = Obstacle::no_room;
    return;
  }
  const auto start = std::chrono::steady_clock::now();
  const size_t before = program_->bytes_held;
  if (!draft_) begin(unit, speculates);
  Version& version = versions_.back();
  const auto abandon = [&](Obstacle obstacle) {
    version.unit->obstacle = obstacle;
    draft_.reset();
    versions_.pop_back();
  };
  try {
    if (translate(version)) install(version);
  } catch (const GiveUp& reason) {
    abandon(reason.obstacle);
  } catch (const std::bad_alloc&) {
    abandon(Obstacle::no_room);
  }
  book(program_->bytes_held - before);
  const std::chrono::duration<double, std::milli> pause = std::chrono::steady_clock::now() - start;
  ++totals.pauses;
  totals.longest_pause_ms = std::max(totals.longest_pause_ms, pause.count());
  totals.all_pauses_ms += pause.count();
}

void Compiler::begin(Unit& unit, bool speculates) {
  const bool observed = unit.tier % 2 != 0;
  Version& version = versions_.emplace_back(Version{.unit = &unit, .speculates = speculates});
  ++unit.versions;
  ++attempts_;
  draft_ = std::make_unique<Translator>(Job{.program = *program_,
                                            .function = *program_->find(number_of(unit.tier)),
                                            .loop = unit.loop,
                                            .observed = observed,
                                            .speculates = speculates,
                                            .inlines = speculates && !observed,
                                            .owner = &version});
}

bool Compiler::translate(Version& version) {
  for (size_t made = 0; eager_ || made < ir_for_a_pause; made += draft_->translation.ir.size()) {
    if (draft_->is_done) return true;
    draft_->attempt();
    version.lessons = lessons_of(draft_->translation.functions);
  }
  return false;
}

void Compiler::install(Version& version) {
  const Job& job = draft_->job;
  Translation& translation = draft_->translation;
  if (host.inspect) host.inspect(translation.ir);
  const Schedule schedule(translation.ir);
  const std::vector<uint8_t> module = write_module(translation.ir, schedule);
  size_t bytes = version.code_bytes = bytes_for_a_module + (module.size() * bytes_for_a_byte);
  for (const size_t exit : schedule.exits) {
    const Recipe& recipe = *version.recipes.emplace_back(std::move(translation.recipes[exit]));
    bytes += sizeof(Recipe) + (recipe.values.capacity() * sizeof(JSSaved));
  }
  version.functions = std::move(translation.functions);

  const Source& source = job.function.source;
  const size_t frame_values = source.local_count() + static_cast<size_t>(source.stack_size);
  const size_t frame = job.loop ? 0 : JS_GetEngine()->call.size + (frame_values * sizeof(JSValue));
  size_t real_stack = stack_between_calls;
  for (const uint16_t count : schedule.local_counts) real_stack += count * sizeof(uint64_t);
  version.entry = {.code = host.install(module),
                   .stack_bytes = static_cast<uint32_t>(
                       std::max(frame + translation.scratch_bytes, real_stack))};
  if (version.entry.code == nullptr) {
    ++totals.refused;
    throw GiveUp{Obstacle::host};
  }
  ++totals.compilations;
  book(bytes);
  version.unit->version = &version;
  version.unit->obstacle = Obstacle::none;
  draft_.reset();
}

bool Compiler::has_room() const {
  return bytes_ < max_bytes && versions_.size() < max_modules && attempts_ < max_attempts;
}

void Compiler::book(size_t bytes) {
  bytes_ += bytes;
  totals.bytes += bytes;
}

void Compiler::count_entries() {
  for (Version& version : versions_) {
    totals.entries +=
        version.entry.count - std::exchange(version.counted_entries, version.entry.count);
  }
}

Obstacle Compiler::obstacle_of(uint32_t number) const {
  if (!program_) return Obstacle::host;
  if (number == 0) return Obstacle::eval;
  // A profile's frames have code of their own, and either kind may have warmed first.
  Obstacle obstacle = Obstacle::cold;
  bool is_compiled = false;
  const auto note = [&](const Unit& unit) {
    is_compiled |= unit.obstacle == Obstacle::none;
    if (obstacle == Obstacle::cold) obstacle = unit.obstacle;
  };
  for (const uint32_t tier : {2 * number, (2 * number) + 1}) {
    if (!heats_[tier]) continue;
    note(heats_[tier]->whole);
    for (const auto& [pc, loop] : heats_[tier]->loops) note(loop);
  }
  if (is_compiled) return Obstacle::none;
  const bool waits = obstacle == Obstacle::cold && !program_->sources[number].is_plain;
  return waits ? Obstacle::suspends : obstacle;
}

}  // namespace gg::compiler
