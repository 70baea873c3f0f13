// Gives src/match/handles to JavaScript. Only the conversion of arrays and functions is done here.

#include <emscripten/bind.h>

#include "compiler/host.hpp"
#include "match/handles/authority_handle.hpp"
#include "match/handles/match_handle.hpp"
#include "match/handles/rollback_handle.hpp"
#include "wasm/shared/module_tools.hpp"

namespace gg {
namespace {

using emscripten::val;

/// Good until the core is next called.
val view_of(const auto& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

template <class Owner, std::span<double> (Owner::*member)()>
val numbers(Owner& owner) {
  return view_of((owner.*member)());
}

std::string answer(Responder& responder, const std::string& request, const val& heartbeat) {
  return responder.answer(request, [&](double done, double total) { heartbeat(done, total); });
}

val changes_of(std::optional<const SceneChanges*> written) {
  if (!written) return val::undefined();
  val changes = val::object();
  changes.set("numbers", view_of((*written)->numbers));
  changes.set("cells", view_of((*written)->cells));
  changes.set("text", val::u8string((*written)->text.c_str()));
  return changes;
}

val changes(SimulationHandle& simulation, bool second, bool effects, bool whole) {
  return changes_of(simulation.changes(second, effects, whole));
}

/// Null for a scene that is still, unless it is wanted `always`.
val view(AuthorityHandle& authority, uint32_t seat, bool effects, bool always) {
  const auto written = authority.view(seat, effects);
  return written && (*written)->still && !always ? val::null() : changes_of(written);
}

template <class Owner, std::optional<bool> (Owner::*take)(std::span<const int32_t>)>
std::optional<bool> give(Owner& owner, const val& threes) {
  const auto list =
      if_it_fits([&] { return emscripten::convertJSArrayToNumberVector<int32_t>(threes); });
  return list ? (owner.*take)(*list) : std::nullopt;
}

/// A function's address is its place in the table.
void use_compiler(const val& install, const val& remove, bool eager) {
  compiler::host = {
      .install =
          [install](std::span<const uint8_t> module) {
            return reinterpret_cast<JSCompiledCode*>(install(view_of(module)).as<uintptr_t>());
          },
      .remove = [remove](JSCompiledCode* code) { remove(reinterpret_cast<uintptr_t>(code)); },
      .eager = eager};
}

}  // namespace

EMSCRIPTEN_BINDINGS(greengames) {
  using emscripten::base;
  using emscripten::class_;
  emscripten::register_optional<bool>();
  emscripten::register_optional<std::string>();
  emscripten::function("useCompiler", &use_compiler);
  class_<Responder>("CoreResponder")
      .constructor(+[] { return Responder(module_tools()); })
      .function("answer", &answer);
  class_<GameHandle>("CoreGame")
      .constructor()
      .function("open", &GameHandle::open)
      .function("verify", &GameHandle::verify)
      .class_function("checkStart", &GameHandle::check_start)
      .function("input", &numbers<GameHandle, &GameHandle::input>)
      .function("channels", &numbers<GameHandle, &GameHandle::channels>);
  class_<SnapshotHandle>("CoreSnapshot").constructor().function("bytes", &SnapshotHandle::bytes);
  class_<SimulationHandle>("CoreSimulation")
      .function("moveName", &SimulationHandle::move_name)
      .function("frame", &SimulationHandle::frame)
      .function("over", &SimulationHandle::over)
      .function("fingerprint", &SimulationHandle::fingerprint)
      .function("saved", &SimulationHandle::saved)
      .function("changes", &changes)
      .function("scoreboard", &SimulationHandle::read_simulation<scoreboard_json>)
      .function("fields", &SimulationHandle::read_simulation<fields_json>);
  class_<MatchHandle, base<SimulationHandle>>("CoreMatch")
      .constructor()
      .function("start", &MatchHandle::start)
      .function("input", &numbers<MatchHandle, &MatchHandle::input>)
      .function("hold", &MatchHandle::hold)
      .function("advance", &MatchHandle::advance)
      .function("takeOver", &MatchHandle::take_over)
      .function("save", &MatchHandle::save)
      .function("restore", &MatchHandle::restore)
      .function("takeProfile", &MatchHandle::take_profile)
      .function("snapshotBytes", &MatchHandle::snapshot_bytes)
      .function("botFault", &MatchHandle::read<bot_fault_json>)
      .function("measures", &MatchHandle::read<measures_json>)
      .function("tapeCheck", &MatchHandle::read<tape_check_json>)
      .function("takeLog", &MatchHandle::take_log)
      .function("recording", &MatchHandle::recording);
  class_<RollbackHandle, base<SimulationHandle>>("CoreRollback")
      .constructor()
      .function("start", &RollbackHandle::start)
      .function("fix", &give<RollbackHandle, &RollbackHandle::give<&Rollback::fix>>)
      .function("guess", &give<RollbackHandle, &RollbackHandle::give<&Rollback::guess>>)
      .function("confirm", &RollbackHandle::confirm)
      .function("advance", &RollbackHandle::advance)
      .function("settled", &RollbackHandle::settled)
      .function("finished", &RollbackHandle::finished)
      .function("recording", &RollbackHandle::recording);
  class_<AuthorityHandle, base<SimulationHandle>>("CoreAuthority")
      .constructor()
      .function("start", &AuthorityHandle::start)
      .function("fix", &give<AuthorityHandle, &AuthorityHandle::fix>)
      .function("advance", &AuthorityHandle::advance)
      .function("view", &view)
      .function("forget", &AuthorityHandle::forget)
      .function("hasTurns", &AuthorityHandle::has_turns)
      .function("hasSeats", &AuthorityHandle::has_seats)
      .function("turn", &AuthorityHandle::turn)
      .function("turnDigest", &AuthorityHandle::turn_digest)
      .function("recording", &AuthorityHandle::recording);
}

}  // namespace gg
