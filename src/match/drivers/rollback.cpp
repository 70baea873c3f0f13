#include "match/drivers/rollback.hpp"

#include "base/hash.hpp"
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

uint32_t Rollback::move_name(size_t index) const {
  const auto& actions = simulation_.state().turn.actions;
  if (index >= actions.size()) return 0;
  Hasher hasher;
  hasher.add(std::string_view(actions[index].json));
  return static_cast<uint32_t>(hasher.finish() % INT32_MAX) + 1;
}

uint32_t Rollback::resolve_move(uint32_t name) const {
  const size_t legal = name == 0 ? 0 : simulation_.state().turn.actions.size();
  for (uint32_t index = 0; index < legal; ++index) {
    if (move_name(index) == name) return index + 1;
  }
  return 0;
}

Input Rollback::input_of(Frame frame) const {
  Input input = at(frame - 1).input;
  input.drop_moments();
  input.wall_ms = first_wall_ms_ + (int64_t{frame} * 1000 / frames_per_second);
  const auto apply = [&](const Changes& changes) {
    for (auto [next, end] = changes.equal_range(frame); next != end; ++next) {
      simulation_.bundle().channels[next->second.channel].set(input, next->second.value);
    }
  };
  apply(fixed_);
  if (frame > confirmed_) apply(guessed_);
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
    Input input = named;
    input.play = resolve_move(named.play);
    simulation_.step(input);
    note_frame(named, progress.corrected != 0 || frame + EffectLedger::reach >= target);
    settle(progress);
  }
  progress.effects = effects_.take(simulation_.frame(), oldest_);
  return progress;
}

}  // namespace gg
