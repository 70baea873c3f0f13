#include "match/simulation.hpp"

#include "match/fingerprint/fingerprint.hpp"
#include "match/refusals.hpp"
#include "script/game_frame.hpp"
#include "script/profiler.hpp"
#include "script/services/turns.hpp"

namespace gg {
namespace {

uint64_t next_serial() {
  static uint64_t serial = 0;
  return ++serial;
}

/// Without what the game has no channel for, since no recording would hold it.
Input admitted(Input input, const Rules& rules) {
  if (!rules.wall_clock) input.wall_ms = 0;
  const auto own_seats = static_cast<uint8_t>((1U << rules.players) - 1);
  input.seats.vacant &= own_seats;
  input.seats.absent &= own_seats;
  if (rules.edition.seats) return input;
  input.seats = {};
  const uint32_t play = input.play;
  input.drop_moments();
  input.play = play;
  return input;
}

/// Without what the game's edition does not have.
Start admitted(Start start, const Rules& rules) {
  if (!rules.edition.keyed_starts) start.key.reset();
  const auto is_given = [](const std::string& name) { return !name.empty(); };
  if (!rules.edition.keyed_starts || std::ranges::none_of(start.names, is_given)) {
    start.names.clear();
  }
  return start;
}

}  // namespace

/// `work` must end by closing the frame. A fatal exit closes it here instead.
template <class Work>
void Simulation::run_frame(Frame number, Work work) {
  Profiler* profiler = number % probes_.profile_every == 0 ? probes_.profiler : nullptr;
  if (profiler != nullptr) profiler->begin_frame(*workspace_->room);
  const bool whole = run_room(workspace_->arena, *workspace_->room, work);
  if (profiler != nullptr) profiler->end_frame(whole ? "huella" : "motor");
  if (whole) return;
  State& state = *workspace_->state;
  if (state.rules->edition.whole_frames && fault().code != FaultCode::memory) {
    run_room(workspace_->arena, *workspace_->room, [&] { state.drop_unfinished_frame(); });
  }
  state.outcome = Outcome::error;
  state.fingerprint = fatal_fingerprint(state, fault());
}

template <class Work>
void Simulation::run_script(Work work) {
  if (probes_.script_runs) probes_.script_runs(true);
  work(*workspace_->room);
  if (probes_.script_runs) probes_.script_runs(false);
}

Simulation::Simulation(std::shared_ptr<Game> game, Start start, int64_t wall_ms, Probes probes)
    : game_(std::move(game)),
      workspace_(game_->borrow_workspace()),
      start_(admitted(std::move(start), game_->bundle().rules)),
      probes_(std::move(probes)),
      serial_(next_serial()) {
  workspace_->reset();
  State& state = *workspace_->state;
  state.seed = start_.seed;
  state.difficulty = start_.difficulty;
  state.random = start_.key ? Random::from_key(*start_.key) : Random(start_.seed);
  state.input = admitted({.wall_ms = wall_ms, .seats = start_.seats}, *state.rules);
  state.first_wall_ms = state.input.wall_ms;
  if (probes_.before_start) probes_.before_start(room());
  if (!probes_.waits) begin();
}

void Simulation::begin() {
  Json settings = Json::parse(bundle().settings);
  settings.update(Json::parse(bundle().difficulties[static_cast<size_t>(start_.difficulty)]));
  if (!start_.overrides.empty()) settings.update(Json::parse(start_.overrides));
  const std::string settings_text = json_text(settings);
  const std::string saved_text = json_text(start_.saved);

  State& state = *workspace_->state;
  Room& room = *workspace_->room;
  run_frame(0, [&] {
    state.settings = settings_text;
    state.loaded = saved_text;
    std::ranges::copy(start_.names, state.names.begin());
    room.budget.allow(limit::start_operations);
    room.program.start();
    run_frame_end(room);
    close_frame();
  });
}

Simulation::~Simulation() { game_->return_workspace(std::move(workspace_)); }

void Simulation::step(Input input) {
  if (over()) return;
  input = admitted(input, bundle().rules);
  run_frame(frame() + 1, [&] { play(input); });
}

void Simulation::play(const Input& input) {
  State& state = *workspace_->state;
  ++state.frame;
  state.world.tick();
  state.previous_input = std::exchange(state.input, input);
  state.read_wall_clock = false;
  state.screen.effects.clear();

  run_script(run_before_physics);
  book("motor");
  run_physics(*workspace_->room);
  book("fisica");
  run_script([](Room& room) {
    run_contact_listeners(room);
    run_frame_end(room);
  });

  state.screen.follow(state.world, *state.rules);
  close_frame();
}

void Simulation::close_frame() {
  State& state = *workspace_->state;
  state.world.refresh();
  state.screen.settle(*state.rules);
  workspace_->room->budget.allow(limit::frame_operations);
  if (fault()) state.outcome = Outcome::error;
  if (!over() && state.frame >= state.rules->last_frame) state.outcome = Outcome::time;
  if (probes_.tamper) probes_.tamper(*workspace_->room);
  if (state.rules->edition.whole_frames) state.keep_whole_frame();
  book("motor");
  if (!probes_.unhashed) state.fingerprint = next_fingerprint(room());
}

void Simulation::book(const char* work) const {
  if (probes_.profiler != nullptr) probes_.profiler->book(work);
}

void Simulation::redeal(uint64_t seed) {
  if (over()) return;
  Room& room = *workspace_->room;
  workspace_->state->random = Random(seed);
  run_room(workspace_->arena, room, [&] {
    room.guard([&] { gg::redeal(room); });
    run_frame_end(room);
    room.budget.allow(limit::frame_operations);
  });
  if (fault()) workspace_->state->outcome = Outcome::error;
}

Simulation::Image Simulation::save() const {
  Image image;
  image.owner_ = serial_;
  image.frame_ = frame();
  image.log_spent_ = workspace_->log.spent;
  image.arena_ = workspace_->arena.save();
  return image;
}

void Simulation::load(const Image& image) {
  if (image.owner_ != serial_) throw Refusal(bad_request, refusals::foreign_snapshot);
  workspace_->arena.restore(image.arena_);
  workspace_->log.spent = image.log_spent_;
}

}  // namespace gg
