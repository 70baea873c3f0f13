#include "explorer/searches/moves.hpp"

namespace gg::explorer {
namespace {

constexpr Frame longest_step = 5;
constexpr std::array<Frame, 4> pace_frames{2, 8, 20, 50};

}  // namespace

bool Moves::is_open(Manner manner) const {
  const State& state = scout_->state();
  if (!state.turn.actions.empty() && !scout_->loses_count) return manner == Manner::play;
  switch (manner) {
    case Manner::play: return state.turn.declared;
    case Manner::rest: return true;
    case Manner::point: return controls.can_point(state);
    case Manner::steer: return scout_->reading().avatar.has_value();
    default: return !controls.list.empty();
  }
}

void Moves::begin() {
  Random& random = scout_->random;
  plan_.clear();
  target_sort_.reset();
  target_ = 0;
  const auto manner =
      manners_.choose(random, [&](size_t i) { return is_open(static_cast<Manner>(i)); });
  manner_ = manner ? static_cast<Manner>(*manner) : Manner::play;
  pace_ = pace_frames[paces_.choose(random)];
  if (manner_ != Manner::rest) return;
  // A wait, and then on as before.
  plan_.push_back(
      {.input = released(), .frames = static_cast<Frame>(random.between(pace_, 3 * pace_))});
}

void Moves::begin_again(const std::vector<Step>& steps) {
  begin();
  const std::vector<Step> holds = joined(steps);
  plan_.assign(holds.begin(), holds.end());
  if (plan_.empty()) return;
  Random& random = scout_->random;
  const auto at = plan_.begin() + static_cast<ptrdiff_t>(early_rank(random, plan_.size()));
  const uint64_t change = random.below(5);
  if (change == 0 && !is_brief(at->input)) {
    at->frames += static_cast<Frame>(1 + early_rank(random, 15));
  } else if (change == 1 && at->frames > 1) {
    at->frames -= static_cast<Frame>(1 + early_rank(random, at->frames - 1));
  } else if (change == 2 || is_brief(at->input)) {
    plan_.erase(at);
  } else if (controls.reads_pointer && (controls.list.empty() || one_in(random, 2))) {
    // The pointer misses by a little, for as long as it stays at that point.
    const PlayerInput was = at->input.players[0];
    const auto miss = [&] {
      return static_cast<double>(early_rank(random, 63)) * (one_in(random, 2) ? 1 : -1);
    };
    const double x = was.x + miss();
    const Point to{.x = x, .y = was.y + miss()};
    for (auto step = at; step != plan_.end(); ++step) {
      PlayerInput& hand = step->input.players[0];
      if (hand.x == was.x && hand.y == was.y) aim(hand, to);
    }
  } else if (change == 3) {
    change_one(at->input);
  } else {
    Step extra{.input = at->input, .frames = any_while()};
    change_one(extra.input);
    plan_.insert(at, extra);
  }
}

Step Moves::next() {
  while (plan_.empty()) plan();
  Step step = plan_.front();
  step.frames = std::min(step.frames, longest_step);
  plan_.front().frames -= step.frames;
  if (plan_.front().frames == 0) plan_.pop_front();
  return step;
}

void Moves::credit(double reward, double frames) {
  for (Bandit* bandit : {&manners_, &paces_, &targets_}) bandit->credit(reward, frames);
}

void Moves::plan() {
  const State& state = scout_->state();
  Random& random = scout_->random;
  if (manner_ == Manner::play || !is_open(manner_)) return play();
  if (state.screen.typing != 0 && one_in(random, 2)) return Controls::type(plan_, held(), *scout_);
  if (manner_ == Manner::point) {
    // Now and then with the other hand on the keys.
    Input input = one_in(random, 2) ? held() : released();
    if (one_in(random, 4)) change_one(input);
    return controls.point(plan_, input, *scout_, 2 * pace_);
  }
  if (controls.can_point(state) && one_in(random, 24))
    return controls.point(plan_, held(), *scout_, 2);
  switch (manner_) {
    case Manner::mash: return mash();
    case Manner::tap: return tap();
    case Manner::rest:
    case Manner::echo: return echo();
    case Manner::steer: return steer();
    default:
      plan_.push_back({.input = held(), .frames = any_while()});
      change_one(plan_.back().input);
  }
}

Frame Moves::any_while() {
  return static_cast<Frame>(scout_->random.between((pace_ + 2) / 3, pace_));
}

Input Moves::held() const { return lasting({.players = scout_->here()->step.input.players}); }

Input Moves::released() const { return let_go(held()); }

/// Keys push an axis all the way, and a stick may not.
void Moves::press(Input& input, const Control& control) {
  Random& random = scout_->random;
  control.hold(input, true,
               one_in(random, 12) ? static_cast<int>(random.between(20, 110)) : axis_steps);
}

void Moves::change_one(Input& input) {
  if (controls.list.empty()) return;
  const Control& control = any_of(scout_->random, controls.list);
  if (control.is_held(input)) return control.hold(input, false);
  press(input, control);
}

void Moves::mash() {
  Random& random = scout_->random;
  const uint64_t actions = std::max<uint64_t>(2, scout_->state().rules->actions.size());
  Input input = released();
  for (const Control& control : controls.list) {
    // An axis's other way comes second and wins, so it is drawn less.
    const double chance = control.way == 0  ? 1 / static_cast<double>(actions)
                          : control.way > 0 ? 0.6
                                            : 0.375;
    if (random.unit() < chance) press(input, control);
  }
  plan_.push_back({.input = input, .frames = any_while()});
}

void Moves::tap() {
  Input input = released();
  any_of(scout_->random, controls.list).hold(input, true);
  const bool is_long = one_in(scout_->random, 2);
  plan_.push_back({.input = input, .frames = is_long ? any_while() : 1});
  plan_.push_back({.input = released(), .frames = is_long ? 1 : any_while()});
}

void Moves::echo() {
  Random& random = scout_->random;
  const Trail source = earlier_by(scout_->here(), static_cast<Frame>(random.below(600)));
  Input input = lasting({.players = source->step.input.players});
  if (one_in(random, 3)) change_one(input);
  plan_.push_back({.input = input, .frames = any_while()});
}

void Moves::steer() {
  Random& random = scout_->random;
  const Avatar& avatar = *scout_->reading().avatar;
  const std::vector<Sort>& sorts = scout_->senses.sorts();
  const auto is_target = [&](size_t sort) {
    if (sort >= sorts.size() || sorts[sort].members.empty()) return false;
    const Piece& piece = *sorts[sort].members.back();
    return &piece != avatar.piece && piece.space == avatar.piece->space &&
           piece.shape != Shape::text && piece.shape != Shape::grid && piece.shape != Shape::line;
  };
  const Piece* target = scout_->state().world.pieces().find(target_);
  if (target == nullptr) {
    if (!target_sort_) target_sort_ = targets_.choose(random, is_target);
    if (!target_sort_ || !is_target(*target_sort_)) {
      plan_.push_back({.input = held(), .frames = any_while()});
      return change_one(plan_.back().input);
    }
    std::vector<std::pair<double, const Piece*>> nearest;
    for (const Piece* piece : sorts[*target_sort_].members) {
      const Point gap = piece->position() - avatar.at;
      const bool is_apart = piece != avatar.piece && piece->traits().visible;
      nearest.emplace_back(is_apart ? dot(gap, gap) : HUGE_VAL, piece);
    }
    std::ranges::stable_sort(nearest, {}, &std::pair<double, const Piece*>::first);
    target = nearest[one_in(random, 2) ? 0 : early_rank(random, nearest.size())].second;
    target_ = target->id;
  }

  const Point gap = target->position() - avatar.at;
  Input input = released();
  for (const Control& control : controls.list) {
    const double along = dot(control.effect, gap);
    const double lengths = dot(control.effect, control.effect) * dot(gap, gap);
    const bool leads_there = along > 0 && along * along > 0.08 * lengths;
    // An action may be a jump or a shot, which helps whichever way the target lies.
    const bool by_whim = one_in(random, control.way == 0 ? 4 : 16);
    if (leads_there != by_whim) control.hold(input, true);
  }
  if (controls.reads_pointer) {
    const Point at = on_screen(scout_->state(), target->space, target->position());
    const double x = at.x + (60 * (random.unit() - 0.5));
    aim(input.players[0], {.x = x, .y = at.y});
    input.players[0].pressing = controls.pointer_effect == 0 && one_in(random, 2);
  }
  plan_.push_back({.input = input, .frames = std::min<Frame>(any_while(), 12)});
}

void Moves::play() {
  const State& state = scout_->state();
  Random& random = scout_->random;
  Input input = released();
  if (!state.turn.actions.empty()) {
    input.play = static_cast<uint32_t>(random.below(state.turn.actions.size()) + 1);
    plan_.push_back({.input = input, .frames = 1});
  } else if (controls.can_point(state) && one_in(random, 8)) {
    controls.point(plan_, input, *scout_, 2);
  } else {
    plan_.push_back({.input = input, .frames = longest_step});
  }
}

}  // namespace gg::explorer
