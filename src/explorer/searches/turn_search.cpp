#include "explorer/searches/turn_search.hpp"

namespace gg::explorer {
namespace {

/// A game may offer no move while it animates, or while an opponent thinks.
constexpr Frame longest_silence = 20 * frames_per_second;
constexpr Frame silence_after_tap = 2 * frames_per_second;
constexpr size_t most_silences = 8;

}  // namespace

bool is_by_turns_alone(const Moment& moment) {
  return std::ranges::all_of(steps_between(nullptr, moment), [](const Step& step) {
    return step.input.players == let_go(step.input).players;
  });
}

TurnSearch::TurnSearch(Scout& scout, const Controls& controls, const Trail& root, Likeness likeness)
    : scout_(&scout),
      controls_(&controls),
      likeness_(likeness),
      waiting_{root},
      depth_(root->plays) {
  scout.go_blindly(root);
  seen_.insert(key_here());
}

Key TurnSearch::key_here() {
  const State& state = scout_->state();
  Key key = mix_text(key_of(state.turn.seat), state.turn.view);
  for (const String& view : state.turn.views) key = mix_text(key, view);
  for (const Turn::Action& action : state.turn.actions) key = mix_text(key, action.json);
  for (const uint64_t word : state.random.state()) key = mix(key, word);
  if (likeness_ == Likeness::view) return key;
  const Room& room = scout_->walker.simulation().room();
  scout_->senses.survey(room, true);
  return mix(key, scout_->senses.read(room, 0).script);
}

void TurnSearch::expand() {
  Scout& scout = *scout_;
  if (waiting_.front()->plays != depth_) {
    depth_ = waiting_.front()->plays;
    layer_before_ = std::exchange(last_layer_, waiting_.size());
  }
  // A win that another search met needs only the shorter ways ruled out.
  if (const Finding* win = scout.findings.win();
      win != nullptr && win->trail->plays <= depth_ + 1) {
    status_ = is_by_turns_alone(*win->trail) ? Status::won : Status::given_up;
    return;
  }
  const Trail from = std::move(waiting_.front());
  waiting_.pop_front();
  const uint64_t before = scout.spent();
  scout.go_blindly(from);
  const size_t actions = scout.state().turn.actions.size();
  for (uint32_t action = 0; action < actions && status_ == Status::going; ++action) {
    try_action(from, action);
  }
  frames_ += scout.spent() - before;
  if (status_ != Status::going) return;
  if (waiting_.empty()) status_ = Status::exhausted;
  if (seen_.size() > limit::search_turn_states) status_ = Status::given_up;
  if (status_ != Status::going) waiting_.clear();
}

void TurnSearch::try_action(const Trail& from, uint32_t action) {
  Scout& scout = *scout_;
  if (!try_input(from, {.play = action + 1}, longest_silence)) return;
  // It may be waiting for a press, as between two rounds.
  const Trail silence = scout.here();
  const size_t states = waiting_.size();
  for (const Input& tap : controls_->taps(scout.state())) {
    if (status_ == Status::going) (void)try_input(silence, tap, silence_after_tap);
  }
  if (waiting_.size() == states && scout.findings.silences.size() < most_silences) {
    scout.findings.silences.push_back(silence);
  }
}

bool TurnSearch::try_input(const Trail& from, const Input& input, Frame patience) {
  Scout& scout = *scout_;
  scout.go_blindly(from);
  scout.advance_blindly({.input = input});
  const auto is_silent = [&] { return scout.can_go_on() && scout.state().turn.actions.empty(); };
  const Input rest = lasting(let_go(input));
  while (is_silent() && scout.state().frame - from->frame < patience) {
    scout.advance_blindly({.input = rest, .frames = 4});
  }
  if (scout.state().outcome == Outcome::victory) {
    status_ = Status::won;
  } else if (scout.left() == 0) {
    status_ = Status::given_up;
  } else if (!scout.walker.over() && seen_.insert(key_here()).second) {
    if (is_silent()) return true;
    waiting_.push_back(scout.here());
  }
  return false;
}

}  // namespace gg::explorer
