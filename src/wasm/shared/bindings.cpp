// Gives src/match/handles to JavaScript. Only the conversion of arrays and functions is done here.

#include <emscripten/bind.h>

#include "compiler/host.hpp"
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

val changes(SimulationHandle& simulation, bool second, bool effects, bool whole) {
  const auto written = simulation.changes(second, effects, whole);
  if (!written) return val::undefined();
  val changes = val::object();
  changes.set("numbers", view_of((*written)->numbers));
  changes.set("cells", view_of((*written)->cells));
  changes.set("text", val::u8string((*written)->text.c_str()));
  return changes;
}

template <void (Rollback::*take)(std::span<const Change>)>
std::optional<bool> give(RollbackHandle& rollback, const val& threes) {
  const auto list =
      if_it_fits([&] { return emscripten::convertJSArrayToNumberVector<int32_t>(threes); });
  return list ? rollback.give<take>(*list) : std::nullopt;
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
      .function("verify", &GameHandle::verify);
  class_<SnapshotHandle>("CoreSnapshot").constructor().function("bytes", &SnapshotHandle::bytes);
  class_<SimulationHandle>("CoreSimulation")
      .function("input", &numbers<SimulationHandle, &SimulationHandle::input>)
      .function("frame", &SimulationHandle::frame)
      .function("over", &SimulationHandle::over)
      .function("fingerprint", &SimulationHandle::fingerprint)
      .function("changes", &changes)
      .function("scoreboard", &SimulationHandle::read_simulation<scoreboard_json>)
      .function("fields", &SimulationHandle::read_simulation<fields_json>);
  class_<MatchHandle, base<SimulationHandle>>("CoreMatch")
      .constructor()
      .function("start", &MatchHandle::start)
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
      .function("saved", &MatchHandle::saved)
      .function("recording", &MatchHandle::recording);
  class_<RollbackHandle, base<SimulationHandle>>("CoreRollback")
      .constructor()
      .function("start", &RollbackHandle::start)
      .function("channels", &numbers<RollbackHandle, &RollbackHandle::channels>)
      .function("fix", &give<&Rollback::fix>)
      .function("guess", &give<&Rollback::guess>)
      .function("confirm", &RollbackHandle::confirm)
      .function("advance", &RollbackHandle::advance)
      .function("turn", &RollbackHandle::turn)
      .function("settled", &RollbackHandle::settled)
      .function("finished", &RollbackHandle::finished)
      .function("recording", &RollbackHandle::recording);
}

}  // namespace gg
