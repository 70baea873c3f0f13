// What runtime/ calls. No C++ exception crosses into JavaScript: whatever can be refused returns
// the text of a `Reply`.

#include <emscripten/bind.h>

#include "base/hash.hpp"
#include "match/report.hpp"
#include "match/request.hpp"
#include "match/scene.hpp"
#include "match/verify_job.hpp"
#include "wasm/shared/module_tools.hpp"

namespace gg {
namespace {

using emscripten::val;

struct CoreSession {
  std::string answer(const std::string& request, const val& heartbeat) {
    return session.answer(request, [&](double done, double total) { heartbeat(done, total); });
  }

  Session session{module_tools()};
};

struct CoreGame {
  std::string open(const std::string& bundle) {
    return reply([&] {
      game = std::make_shared<Game>(bundle);
      return Json();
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

class CoreMatch {
 public:
  std::string start(const CoreGame& game, const std::string& options) {
    return reply([&] {
      const JsonReader request = JsonReader::open(options).as_document("las opciones");
      match_ = std::make_unique<Match>(game.game, read_setup(request, game.game->bundle()));
      Json answer;
      answer["semilla"] = state().seed;
      answer["dificultad"] = name_of(difficulty_names, state().difficulty);
      return answer;
    });
  }
  /// Sets what is held from now on. A played action lasts one frame.
  std::string hold(const std::string& input) {
    return reply([&] {
      const JsonReader request = JsonReader::open(input).as_document("la entrada");
      held_ = read_input(request, match_->bundle().rules);
      return Json();
    });
  }
  void advance(Frame frames) {
    for (; frames > 0 && !match_->over(); --frames) {
      match_->step(held_);
      held_.play = 0;
    }
  }
  void take_over() { match_->take_over(); }
  /// False if the module's memory is full.
  bool save(CoreSnapshot& into) const {
    try {
      into.snapshot = match_->snapshot();
      return true;
    } catch (const std::bad_alloc&) {
      return false;
    }
  }
  /// False for another match's snapshot.
  bool restore(const CoreSnapshot& from) {
    try {
      match_->restore(from.snapshot);
    } catch (const Refusal&) {
      return false;
    }
    held_ = state().input;
    held_.play = 0;
    return true;
  }

  [[nodiscard]] Frame frame() const { return state().frame; }
  [[nodiscard]] bool over() const { return match_->over(); }
  [[nodiscard]] std::string fingerprint() const { return to_hex(state().fingerprint); }
  /// A view of the module's memory, good until the next call.
  val poses() {
    write_poses(state(), poses_);
    return val(emscripten::typed_memory_view(poses_.size(), poses_.data()));
  }
  [[nodiscard]] std::string look(Id id) const {
    return json_text(look_json(*state().world.pieces().find(id)));
  }
  [[nodiscard]] std::string scene() const { return json_text(scene_json(state())); }
  template <Json (*report)(const Match&)>
  [[nodiscard]] std::string read() const {
    return json_text(report(*match_));
  }
  std::string take_log() { return json_text(take_log_json(*match_)); }
  [[nodiscard]] std::string saved() const {
    return state().saved.empty() ? "" : json_text(published_json(state().saved));
  }
  [[nodiscard]] std::string recording() const {
    return reply([&] { return recording_text(*match_); });
  }

 private:
  [[nodiscard]] const State& state() const { return match_->state(); }

  std::unique_ptr<Match> match_;
  Input held_;
  std::vector<double> poses_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(greengames) {
  using emscripten::class_;
  class_<CoreSession>("CoreSession").constructor().function("answer", &CoreSession::answer);
  class_<CoreGame>("CoreGame")
      .constructor()
      .function("open", &CoreGame::open)
      .function("verify", &CoreGame::verify);
  class_<CoreSnapshot>("CoreSnapshot").constructor().function("bytes", &CoreSnapshot::bytes);
  class_<CoreMatch>("CoreMatch")
      .constructor()
      .function("start", &CoreMatch::start)
      .function("hold", &CoreMatch::hold)
      .function("advance", &CoreMatch::advance)
      .function("takeOver", &CoreMatch::take_over)
      .function("save", &CoreMatch::save)
      .function("restore", &CoreMatch::restore)
      .function("frame", &CoreMatch::frame)
      .function("over", &CoreMatch::over)
      .function("fingerprint", &CoreMatch::fingerprint)
      .function("poses", &CoreMatch::poses)
      .function("look", &CoreMatch::look)
      .function("scene", &CoreMatch::scene)
      .function("scoreboard", &CoreMatch::read<scoreboard_json>)
      .function("botFault", &CoreMatch::read<bot_fault_json>)
      .function("measures", &CoreMatch::read<measures_json>)
      .function("fields", &CoreMatch::read<fields_json>)
      .function("tapeCheck", &CoreMatch::read<tape_check_json>)
      .function("takeLog", &CoreMatch::take_log)
      .function("saved", &CoreMatch::saved)
      .function("recording", &CoreMatch::recording);
}

}  // namespace gg
