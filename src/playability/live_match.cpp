#include "playability/live_match.hpp"

#include "match/report.hpp"
#include "playability/script_fault.hpp"

namespace gg::playability {
namespace {

static_assert(end_of_turn == end_label);

/// Room for an introduction before `juego.turnos` is called.
constexpr Frame last_frame_to_declare = 10 * frames_per_second;

struct Moment {
  Match::Snapshot snapshot;
  std::vector<std::string> played;
};

}  // namespace

LiveMatch::LiveMatch(std::shared_ptr<Game> game, Setup setup, std::function<void()> beat,
                     std::vector<std::string>& played)
    : match_(std::move(game), std::move(setup)), beat_(std::move(beat)), played_(&played) {
  played.clear();
  beat_();
  check();
}

bool LiveMatch::await_turns() {
  while (!state().turn.declared && !match_.over() && state().frame < last_frame_to_declare)
    step({});
  if (!state().turn.declared) return false;
  await_move();
  return true;
}

void LiveMatch::play_by_bot(Hands hands) {
  while (!match_.over()) {
    const Input intent = match_.bot_input();
    if (match_.pilot()->room.fault)
      throw ScriptFault{.culprit = "bot", .fault = bot_fault_json(match_)};
    step(hands.press(intent));
  }
}

std::vector<Move> LiveMatch::moves() const {
  std::vector<Move> moves;
  // When time runs out, the last actions are still on offer.
  if (match_.over()) return moves;
  moves.reserve(state().turn.actions.size());
  for (const Turn::Action& action : state().turn.actions) {
    moves.push_back({.action = std::string(action.json), .label = std::string(action.label)});
  }
  return moves;
}

void LiveMatch::play(size_t move) {
  played_->emplace_back(state().turn.actions[move].json);
  step({.play = static_cast<uint32_t>(move + 1)});
  await_move();
}

void LiveMatch::redeal(uint64_t seed) {
  match_.redeal(seed);
  check();
  await_move();
}

Playable::Mark LiveMatch::mark() {
  return std::make_shared<Moment>(Moment{.snapshot = match_.snapshot(), .played = *played_});
}

void LiveMatch::return_to(const Mark& mark) {
  const auto& moment = *static_cast<const Moment*>(mark.get());
  match_.restore(moment.snapshot);
  *played_ = moment.played;
}

void LiveMatch::step(const Input& input) {
  match_.play(input);
  check();
  if (++steps_ % frames_per_heartbeat == 0) beat_();
}

void LiveMatch::await_move() {
  while (!match_.over() && state().turn.actions.empty()) step({});
}

void LiveMatch::check() const {
  if (const Fault& fault = match_.room().fault) {
    throw ScriptFault{.culprit = "juego", .fault = fault_json(fault)};
  }
}

}  // namespace gg::playability
