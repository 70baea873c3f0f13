#include "match/match.hpp"

#include <algorithm>
#include <chrono>

#include "match/fingerprint.hpp"
#include "script/game_frame.hpp"
#include "script/turns.hpp"

namespace gg {
namespace {

constexpr uint64_t bot_stream = 1;

uint64_t next_serial() {
  static uint64_t serial = 0;
  return ++serial;
}

}  // namespace

int64_t system_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

Match::Match(std::shared_ptr<Game> game, Setup setup)
    : game_(std::move(game)),
      stage_(game_->borrow_stage()),
      setup_(std::move(setup)),
      serial_(next_serial()) {
  const Start& start = setup_.start;
  setup_.bot = setup_.bot && !setup_.tape && bundle().bot_code;
  assisted_ = setup_.bot || !start.overrides.empty() || (setup_.tape && setup_.tape->assisted);
  stage_->reset(setup_.bot);
  if (setup_.bot) stage_->pilot->room.own_random = Random(start.seed, bot_stream);

  Json settings = Json::parse(bundle().settings);
  settings.update(Json::parse(bundle().difficulties[static_cast<size_t>(start.difficulty)]));
  if (!start.overrides.empty()) settings.update(Json::parse(start.overrides));
  const std::string settings_text = json_text(settings);
  const std::string saved_text = json_text(start.saved);
  Input input = on_tape(0) ? setup_.tape->input_at(0, {}, bundle()) : Input{};
  admit(0, input);

  State& state = *stage_->state;
  Room& room = *stage_->room;
  state.seed = start.seed;
  state.difficulty = start.difficulty;
  state.random = Random(start.seed);
  state.input = input;
  state.first_wall_ms = input.wall_ms;
  finish_frame(run_room(stage_->arena, room, [&] {
    state.settings = settings_text;
    state.loaded = saved_text;
    room.allow(limit::start_operations);
    room.start();
    run_frame_end(room);
    close_frame();
  }));
  if (setup_.bot && over() && !room.fault) {
    // A match that ends as it starts is still held to what its bot declares.
    Pilot& pilot = *stage_->pilot;
    run_room(*stage_->bot_arena, pilot.room, [&] { pilot.think(); });
  }
}

Match::~Match() { game_->return_stage(std::move(stage_)); }

double Match::now_ms() const {
  if (!setup_.timed) return 0;
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

Input Match::bot_input() {
  if (!setup_.bot || over()) return {};
  Pilot& pilot = *stage_->pilot;
  if (!pilot.room.fault) run_room(*stage_->bot_arena, pilot.room, [&] { pilot.think(); });
  return pilot.room.fault ? Input{} : pilot.hands;
}

void Match::step(const Input& own) {
  const double began = now_ms();
  const Frame next = state().frame + 1;
  if (setup_.tape) {
    play(on_tape(next) ? setup_.tape->input_at(next, state().input, bundle()) : Input{});
  } else {
    play(setup_.bot ? bot_input() : own);
  }
  timings_.total += now_ms() - began;
}

void Match::play(Input input) {
  if (over()) return;
  admit(state().frame + 1, input);
  finish_frame(run_room(stage_->arena, *stage_->room, [&] { simulate(input); }));
}

/// Completes a frame's input with the wall clock, and notes what changed in it.
void Match::admit(Frame frame, Input& input) {
  if (!bundle().rules.wall_clock) {
    input.wall_ms = 0;
  } else if (!on_tape(frame)) {
    input.wall_ms = setup_.wall_clock ? setup_.wall_clock(frame) : system_ms();
  }
  const Input& before = state().input;
  if (input == before) return;
  const std::vector<Channel>& channels = bundle().channels;
  for (uint32_t i = 0; i < channels.size(); ++i) {
    const int64_t value = channels[i].get(input);
    if (value != channels[i].get(before))
      past_.changes.push({.frame = frame, .channel = i, .value = value});
  }
}

void Match::simulate(const Input& input) {
  State& state = *stage_->state;
  Room& room = *stage_->room;
  ++state.frame;
  state.previous_input = std::exchange(state.input, input);
  state.read_wall_clock = false;
  state.screen.effects.clear();

  double script_ms = -now_ms();
  run_before_physics(room);
  script_ms += now_ms();
  if (const Piece* broken = room.fault ? nullptr : state.world.step()) {
    room.fail(FaultCode::physics,
              "la fisica se desbordo en la pieza " + room.number(broken->id).text() +
                  ". Revisa si hay fuerzas enormes, masas muy desiguales o uniones en conflicto");
  }
  script_ms -= now_ms();
  run_contact_listeners(room);
  run_frame_end(room);
  script_ms += now_ms();
  timings_.script += script_ms;
  timings_.longest_script = std::max(timings_.longest_script, script_ms);

  Camera& camera = state.screen.camera;
  camera.follow(state.world, *state.rules, camera.lag);
  close_frame();
}

void Match::close_frame() {
  State& state = *stage_->state;
  Room& room = *stage_->room;
  state.world.refresh();
  room.allow(limit::frame_operations);
  if (room.fault) state.outcome = Outcome::error;
  if (!over() && state.frame >= state.rules->last_frame) state.outcome = Outcome::time;
  if (setup_.tamper) setup_.tamper(state);
  state.fingerprint = next_fingerprint(state, room.fault);
}

/// Outside the arena's `run`. Without `intact`, the frame ended in a fatal exit.
void Match::finish_frame(bool intact) {
  State& state = *stage_->state;
  if (!intact) {
    state.outcome = Outcome::error;
    state.fingerprint = fatal_fingerprint(state, room().fault);
  }
  const Frame frame = state.frame;
  if (frame != 0 && frame % checkpoint_interval == 0) past_.checkpoints.push(state.fingerprint);
  if (!on_tape(frame) || tape_check_.first_difference) return;

  const Recording& tape = *setup_.tape;
  bool holds = frame == tape.frames ? state.fingerprint == tape.fingerprint : !over();
  if (frame != 0 && frame % tape.interval == 0) {
    const size_t index = (frame / tape.interval) - 1;
    holds =
        holds && (index >= tape.checkpoints.size() || tape.checkpoints[index] == state.fingerprint);
  }
  tape_check_.reached = std::max(tape_check_.reached, frame);
  if (!holds) tape_check_.first_difference = frame;
}

void Match::take_over() {
  setup_.bot = false;
  setup_.tape = nullptr;
  assisted_ = true;
}

void Match::redeal(uint64_t seed) {
  if (over()) return;
  assisted_ = true;
  Room& room = *stage_->room;
  stage_->state->random = Random(seed);
  run_room(stage_->arena, room, [&] {
    room.guard([&] { gg::redeal(room); });
    run_frame_end(room);
    room.allow(limit::frame_operations);
  });
  if (room.fault) stage_->state->outcome = Outcome::error;
}

Match::Snapshot Match::snapshot() const {
  Snapshot snapshot;
  snapshot.owner_ = serial_;
  snapshot.frame_ = state().frame;
  snapshot.game_ = stage_->arena.save();
  if (setup_.bot) snapshot.bot_ = stage_->bot_arena->save();
  snapshot.past_ = past_;
  return snapshot;
}

void Match::restore(const Snapshot& snapshot) {
  if (snapshot.owner_ != serial_) throw Refusal(bad_request, "la instantanea es de otra partida");
  stage_->arena.restore(snapshot.game_);
  if (setup_.bot) stage_->bot_arena->restore(snapshot.bot_);
  past_ = snapshot.past_;
  assisted_ = true;
}

Recording Match::recording() const {
  return {.start = setup_.start,
          .assisted = assisted_,
          .changes = past_.changes.items(),
          .checkpoints = past_.checkpoints.items(),
          .frames = state().frame,
          .fingerprint = state().fingerprint};
}

}  // namespace gg
