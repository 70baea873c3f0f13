#include "explorer/turn_search.hpp"

namespace gg::explorer {
namespace {

/// A game may offer no move while it animates, or while an opponent thinks.
constexpr Frame longest_silence = 20 * frames_per_second;
constexpr size_t most_silences = 8;

}  // namespace

TurnSearch::TurnSearch(Scout& scout, const Trail& root, Likeness likeness)
    : scout_(&scout), likeness_(likeness), waiting_{root}, depth_(root->plays) {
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
    status_ = Status::won;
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
  if (seen_.size() > limit::search_turn_states) status_ = Status::too_large;
  if (status_ != Status::going) waiting_.clear();
}

void TurnSearch::try_action(const Trail& from, uint32_t action) {
  Scout& scout = *scout_;
  scout.go_blindly(from);
  scout.advance_blindly({.input = {.play = action + 1}});
  const auto is_silent = [&] { return scout.can_go_on() && scout.state().turn.actions.empty(); };
  while (is_silent() && scout.state().frame - from->frame < longest_silence) {
    scout.advance_blindly({.frames = 4});
  }
  if (scout.state().outcome == Outcome::victory) {
    status_ = Status::won;
  } else if (scout.spent() >= scout.errand.frames) {
    status_ = Status::too_large;
  } else if (!scout.walker.over() && seen_.insert(key_here()).second) {
    if (!is_silent()) {
      waiting_.push_back(scout.here());
    } else if (scout.findings.silences.size() < most_silences) {
      scout.findings.silences.push_back(scout.here());
    }
  }
}

}  // namespace gg::explorer
