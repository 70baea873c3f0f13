#include "match/drivers/rollback.hpp"

#include "match/scene/scene.hpp"

namespace gg {

Rollback::Rollback(std::shared_ptr<Game> game, Start start, int64_t wall_ms)
    : simulation_(std::move(game), std::move(start), wall_ms), first_wall_ms_(wall_ms) {
  note_frame(simulation_.state().input, true);
}

void Rollback::fix(std::span<const Change> changes) {
  for (const Change& change : changes) {
    if (change.frame > confirmed_) fixed_.emplace(change.frame, change);
  }
}

void Rollback::guess(std::span<const Change> changes) {
  guessed_.clear();
  for (const Change& change : changes) guessed_.emplace(change.frame, change);
}

Input Rollback::input_of(Frame frame) const {
  Input input = carried_over(at(frame - 1).input, frame, first_wall_ms_);
  apply_changes(input, fixed_, frame, simulation_.bundle());
  if (frame > confirmed_) apply_changes(input, guessed_, frame, simulation_.bundle());
  return input;
}

std::optional<Frame> Rollback::first_wrong_frame() const {
  for (Frame frame = settled_ + 1; frame <= simulation_.frame(); ++frame) {
    if (at(frame).input != input_of(frame)) return frame;
  }
  return {};
}

void Rollback::go_back_before(Frame frame) {
  played_.resize(frame - oldest_);
  for (;; played_.pop_back()) {
    const std::optional<Keyframe>& keyframe = played_.back().keyframe;
    if (!keyframe) continue;
    recorder_ = keyframe->recorder;
    simulation_.load(keyframe->image);
    return effects_.undo_after(simulation_.frame());
  }
}

void Rollback::note_frame(const Input& input, bool audible) {
  const State& state = simulation_.state();
  recorder_.note(simulation_);
  if (audible) {
    for (const Effect& effect : state.screen.effects)
      effects_.note(state.frame, effect_json(effect, state.rules->edition));
  }
  Played played{.input = input,
                .fingerprint = state.fingerprint,
                .log = simulation_.take_log(),
                .saved = played_.empty() ? nullptr : played_.back().saved};
  const std::string_view saved = state.saved;
  if (!saved.empty() && (!played.saved || *played.saved != saved)) {
    played.saved = std::make_shared<const std::string>(saved);
  }
  // No correction reaches behind the last keyframe that is confirmed.
  if (state.frame % keyframe_interval == 0 && state.frame + keyframe_interval > confirmed_) {
    played.keyframe = {.image = simulation_.save(), .recorder = recorder_};
  }
  played_.push_back(std::move(played));
}

void Rollback::settle(Progress& progress) {
  // A keyframe may lie a little behind what is settled.
  if (simulation_.frame() < settled_) return;
  settled_ = std::min(confirmed_, simulation_.frame());
  for (; unreported_ <= settled_; ++unreported_) {
    const Played& played = at(unreported_);
    if (unreported_ != 0 && unreported_ % checkpoint_interval == 0) {
      progress.checkpoints.push_back({.frame = unreported_, .fingerprint = played.fingerprint});
    }
    progress.log.insert(progress.log.end(), played.log.begin(), played.log.end());
    if (played.saved && (!reported_save_ || *played.saved != *reported_save_)) {
      progress.saved = *played.saved;
      reported_save_ = played.saved;
    }
  }
  for (; oldest_ < settled_ - (settled_ % keyframe_interval); ++oldest_) played_.pop_front();
  fixed_.erase(fixed_.begin(), fixed_.upper_bound(oldest_));
}

Rollback::Progress Rollback::advance(Frame target) {
  Progress progress;
  target = std::max(target, simulation_.frame());
  if (const std::optional<Frame> wrong = first_wrong_frame()) {
    progress.corrected = simulation_.frame() - *wrong + 1;
    go_back_before(*wrong);
  }
  settle(progress);
  for (; simulation_.frame() < target && !simulation_.over(); ++progress.played) {
    const Frame frame = simulation_.frame() + 1;
    const Input named = input_of(frame);
    step_by_name(simulation_, named);
    note_frame(named, progress.corrected != 0 || frame + EffectLedger::reach >= target);
    settle(progress);
  }
  progress.effects = effects_.take(simulation_.frame(), oldest_);
  return progress;
}

}  // namespace gg
