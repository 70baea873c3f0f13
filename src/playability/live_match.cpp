#include "playability/live_match.hpp"

#include "match/drivers/bot.hpp"
#include "match/requests/report.hpp"
#include "match/side_module.hpp"

namespace gg::playability {
namespace {

static_assert(end_of_turn == end_label);

/// Room for an introduction before `juego.turnos` is called.
constexpr Frame last_frame_to_declare = 10 * frames_per_second;

struct Moment {
  Simulation::Image image;
  std::vector<std::string> played;
};

}  // namespace

LiveMatch::LiveMatch(std::shared_ptr<Game> game, Start start, std::function<void()> beat,
                     std::vector<std::string>& played)
    : simulation_(std::move(game), std::move(start), clock_.time_of(0)),
      beat_(std::move(beat)),
      played_(&played) {
  played.clear();
  beat_();
  check();
}

bool LiveMatch::await_turns() {
  while (!state().turn.declared && !simulation_.over() && state().frame < last_frame_to_declare)
    step({});
  if (!state().turn.declared) return false;
  await_move();
  return true;
}

void LiveMatch::play_by_bot(Hands hands) {
  Bot bot(simulation_);
  while (!simulation_.over()) {
    const Input intent = bot.think();
    if (bot.fault()) throw ScriptFault{.culprit = "bot", .fault = fault_json(bot.fault())};
    step(hands.press(intent));
  }
}

std::vector<Move> LiveMatch::moves() const {
  std::vector<Move> moves;
  // When time runs out, the last actions are still on offer.
  if (simulation_.over()) return moves;
  moves.reserve(state().turn.actions.size());
  for (const Turn::Action& action : state().turn.actions) {
    moves.push_back({.action = std::string(action.json), .label = std::string(action.label)});
  }
  return moves;
}

uint32_t LiveMatch::winners() const {
  const uint32_t taken =
      ((1U << state().rules->players) - 1) & ~uint32_t{state().input.seats.vacant};
  return (state().winners & taken) == taken ? 0 : state().winners;
}

void LiveMatch::play(size_t move) {
  played_->emplace_back(state().turn.actions[move].json);
  step({.play = static_cast<uint32_t>(move + 1)});
  await_move();
}

void LiveMatch::redeal(uint64_t seed) {
  simulation_.redeal(seed);
  check();
  await_move();
}

Playable::Mark LiveMatch::mark() {
  return std::make_shared<Moment>(Moment{.image = simulation_.save(), .played = *played_});
}

void LiveMatch::return_to(const Mark& mark) {
  const auto& moment = *static_cast<const Moment*>(mark.get());
  simulation_.load(moment.image);
  *played_ = moment.played;
}

void LiveMatch::step(Input input) {
  input.seats = state().input.seats;
  if (state().rules->wall_clock) input.wall_ms = clock_.time_of(state().frame + 1);
  simulation_.step(input);
  check();
  beat_();
}

void LiveMatch::await_move() {
  while (!simulation_.over() && state().turn.actions.empty()) step({});
}

void LiveMatch::check() const {
  if (const Fault& fault = simulation_.fault()) {
    throw ScriptFault{.culprit = "juego", .fault = fault_json(fault)};
  }
}

}  // namespace gg::playability
