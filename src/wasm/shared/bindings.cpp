// What runtime/host/library calls. No C++ exception crosses into JavaScript: whatever can be
// refused returns the text of a `Reply`, and whatever else takes memory returns nothing when there
// is none.

#include <emscripten/bind.h>

#include "base/hash.hpp"
#include "match/drivers/rollback_report.hpp"
#include "match/requests/profile_json.hpp"
#include "match/requests/report.hpp"
#include "match/requests/request.hpp"
#include "match/requests/verify_job.hpp"
#include "match/scene/scene.hpp"
#include "match/scene/scene_writer.hpp"
#include "wasm/shared/module_tools.hpp"

namespace gg {
namespace {

using emscripten::val;
using Text = std::optional<std::string>;

template <class Work>
auto if_it_fits(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

template <class Work>
Text text_if_it_fits(Work work) {
  return if_it_fits([&] { return json_text(work()); });
}

/// Good until the module's memory next grows.
template <class Numbers>
val view_of(Numbers& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

struct CoreResponder {
  std::string answer(const std::string& request, const val& heartbeat) {
    return responder.answer(request, [&](double done, double total) { heartbeat(done, total); });
  }

  Responder responder{module_tools()};
};

struct CoreGame {
  std::string open(const std::string& bundle) {
    return reply([&] {
      game = std::make_shared<Game>(bundle);
      const Rules& rules = game->bundle().rules;
      Json controls;
      controls["acciones"] = rules.actions;
      controls["ejes"] = rules.axes;
      controls["jugadores"] = rules.players;
      for (const Channel& channel : game->bundle().channels) {
        controls["canales"].push_back(Json::array({channel.name, channel.min, channel.max}));
      }
      return controls;
    });
  }
  [[nodiscard]] std::string verify(const std::string& request) const {
    return reply(
        [&] { return run_verify_job(game, JsonReader::open(request), [](double, double) {}); });
  }

  std::shared_ptr<Game> game;
};

struct CoreSnapshot {
  [[nodiscard]] double bytes() const { return static_cast<double>(snapshot.bytes()); }

  Match::Snapshot snapshot;
};

/// What can be read of any match, whatever drives it.
class CoreSimulation {
 public:
  /// Where the host writes an input.
  val input() { return view_of(numbers_); }
  [[nodiscard]] Frame frame() const { return state().frame; }
  [[nodiscard]] bool over() const { return simulation_->over(); }
  [[nodiscard]] Text fingerprint() const {
    return if_it_fits([&] { return to_hex(state().fingerprint); });
  }
  /// `CambiosDeEscena` for one of two readers, as views that are good until the core is next
  /// called.
  val changes(bool second, bool effects, bool whole) {
    SceneWriter& writer = writers_[second ? 1 : 0];
    if (whole) writer.forget();
    const auto written = if_it_fits(
        [&] { return &writer.write(state(), effects ? effects_json(state()) : Json()); });
    if (!written) return val::undefined();
    val changes = val::object();
    changes.set("numbers", view_of((*written)->numbers));
    changes.set("cells", view_of((*written)->cells));
    changes.set("text", val::u8string((*written)->text.c_str()));
    return changes;
  }
  template <Json (*report)(const Simulation&)>
  [[nodiscard]] Text read_simulation() const {
    return text_if_it_fits([&] { return report(*simulation_); });
  }

 protected:
  void watch(const Simulation& simulation) { simulation_ = &simulation; }
  [[nodiscard]] const State& state() const { return simulation_->state(); }
  [[nodiscard]] Input written_input() const { return input_from(numbers_); }

 private:
  const Simulation* simulation_ = nullptr;
  InputNumbers numbers_{};
  std::array<SceneWriter, 2> writers_;
};

class CoreMatch : public CoreSimulation {
 public:
  std::string start(const CoreGame& game, const std::string& options) {
    return reply([&] {
      const JsonReader request = JsonReader::open(options).as_document("las opciones");
      match_ = std::make_unique<Match>(game.game, read_setup(request, game.game->bundle()));
      watch(match_->simulation());
      Json answer;
      answer["semilla"] = state().seed;
      answer["dificultad"] = name_of(difficulty_names, state().difficulty);
      return answer;
    });
  }
  void hold() { match_->hold(written_input()); }
  std::optional<bool> advance(Frame frames) {
    return if_it_fits([&] {
      for (; frames > 0 && !match_->over(); --frames) match_->step();
      return true;
    });
  }
  void take_over() { match_->take_over(); }
  std::optional<bool> save(CoreSnapshot& into) const {
    return if_it_fits([&] {
      into.snapshot = match_->snapshot();
      return true;
    });
  }
  /// False for another match's snapshot.
  std::optional<bool> restore(const CoreSnapshot& from) {
    return if_it_fits([&] {
      try {
        match_->restore(from.snapshot);
      } catch (const Refusal&) {
        return false;
      }
      match_->mark_assisted();
      return true;
    });
  }

  Text take_profile() {
    return text_if_it_fits([&] { return profile_json(match_->take_profile()); });
  }
  [[nodiscard]] double snapshot_bytes() const {
    return static_cast<double>(match_->simulation().image_bytes());
  }

  template <Json (*report)(const Match&)>
  [[nodiscard]] Text read() const {
    return text_if_it_fits([&] { return report(*match_); });
  }
  Text take_log() {
    return text_if_it_fits([&] { return log_json(match_->take_log()); });
  }
  [[nodiscard]] Text saved() const {
    if (state().saved.empty()) return "";
    return text_if_it_fits([&] { return published_json(state().saved); });
  }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(*match_); });
  }

 private:
  std::unique_ptr<Match> match_;
};

/// Changes cross as threes of frame, channel and value. The host has checked the channels.
class CoreRollback : public CoreSimulation {
 public:
  std::string start(const CoreGame& game, const std::string& options, double wall_ms) {
    return reply([&] {
      Start start = read_start(JsonReader::open(options).as_document("las opciones"));
      start.seats.online = true;
      rollback_ = std::make_unique<Rollback>(game.game, start, static_cast<int64_t>(wall_ms));
      watch(rollback_->simulation());
      return Json(state().turn.declared);
    });
  }
  /// The value of each channel in the written input, with its move by name.
  val channels() {
    Input input = written_input();
    if (input.play != 0) input.play = rollback_->move_name(input.play - 1);
    values_.clear();
    for (const Channel& channel : rollback_->simulation().bundle().channels) {
      values_.push_back(static_cast<double>(channel.get(input)));
    }
    return view_of(values_);
  }
  template <void (Rollback::*take)(std::span<const Change>)>
  std::optional<bool> give(const val& threes) {
    return if_it_fits([&] {
      const auto numbers = emscripten::convertJSArrayToNumberVector<int32_t>(threes);
      std::vector<Change> changes;
      for (size_t at = 0; at + 2 < numbers.size(); at += 3) {
        changes.push_back({.frame = static_cast<Frame>(numbers[at]),
                           .channel = static_cast<uint32_t>(numbers[at + 1]),
                           .value = numbers[at + 2]});
      }
      (*rollback_.*take)(changes);
      return true;
    });
  }
  void confirm(Frame frame) { rollback_->confirm(frame); }
  Text advance(Frame target) {
    return text_if_it_fits([&] { return progress_json(rollback_->advance(target)); });
  }
  [[nodiscard]] uint32_t turn() const { return state().turn.seat; }
  [[nodiscard]] Frame settled() const { return rollback_->settled(); }
  [[nodiscard]] bool finished() const { return rollback_->finished(); }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(rollback_->recording(), rollback_->simulation()); });
  }

 private:
  std::unique_ptr<Rollback> rollback_;
  std::vector<double> values_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(greengames) {
  using emscripten::base;
  using emscripten::class_;
  emscripten::register_optional<bool>();
  emscripten::register_optional<std::string>();
  class_<CoreResponder>("CoreResponder").constructor().function("answer", &CoreResponder::answer);
  class_<CoreGame>("CoreGame")
      .constructor()
      .function("open", &CoreGame::open)
      .function("verify", &CoreGame::verify);
  class_<CoreSnapshot>("CoreSnapshot").constructor().function("bytes", &CoreSnapshot::bytes);
  class_<CoreSimulation>("CoreSimulation")
      .function("input", &CoreSimulation::input)
      .function("frame", &CoreSimulation::frame)
      .function("over", &CoreSimulation::over)
      .function("fingerprint", &CoreSimulation::fingerprint)
      .function("changes", &CoreSimulation::changes)
      .function("scoreboard", &CoreSimulation::read_simulation<scoreboard_json>)
      .function("fields", &CoreSimulation::read_simulation<fields_json>);
  class_<CoreMatch, base<CoreSimulation>>("CoreMatch")
      .constructor()
      .function("start", &CoreMatch::start)
      .function("hold", &CoreMatch::hold)
      .function("advance", &CoreMatch::advance)
      .function("takeOver", &CoreMatch::take_over)
      .function("save", &CoreMatch::save)
      .function("restore", &CoreMatch::restore)
      .function("takeProfile", &CoreMatch::take_profile)
      .function("snapshotBytes", &CoreMatch::snapshot_bytes)
      .function("botFault", &CoreMatch::read<bot_fault_json>)
      .function("measures", &CoreMatch::read<measures_json>)
      .function("tapeCheck", &CoreMatch::read<tape_check_json>)
      .function("takeLog", &CoreMatch::take_log)
      .function("saved", &CoreMatch::saved)
      .function("recording", &CoreMatch::recording);
  class_<CoreRollback, base<CoreSimulation>>("CoreRollback")
      .constructor()
      .function("start", &CoreRollback::start)
      .function("channels", &CoreRollback::channels)
      .function("fix", &CoreRollback::give<&Rollback::fix>)
      .function("guess", &CoreRollback::give<&Rollback::guess>)
      .function("confirm", &CoreRollback::confirm)
      .function("advance", &CoreRollback::advance)
      .function("turn", &CoreRollback::turn)
      .function("settled", &CoreRollback::settled)
      .function("finished", &CoreRollback::finished)
      .function("recording", &CoreRollback::recording);
}

}  // namespace gg
