#include "explorer/walker.hpp"

#include "match/drivers/recorder.hpp"
#include "match/requests/report.hpp"

namespace gg::explorer {
namespace {

constexpr size_t most_images = 50'000;

}  // namespace

Walker::Walker(std::shared_ptr<Game> game, const Errand& errand, std::function<void()> beat)
    : game_(std::move(game)),
      errand_(&errand),
      beat_(std::move(beat)),
      simulation_(game_, errand.start, errand.past.front().wall_ms, probes()) {
  for (size_t frame = 1; frame < errand.past.size(); ++frame) {
    simulation_.step(errand.past[frame]);
    beat_();
  }
  start_ = std::make_shared<Moment>(nullptr, Step{.input = errand.past.back()}, state().frame, 0);
  here_ = start_;
  first_ = simulation_.save();
  if (!errand.hints || simulation_.fault()) return;
  hints = std::make_unique<Hints>(*errand.hints, simulation_.room());
  broken_ = hints->broken();
}

Probes Walker::probes() {
  const auto script_runs = [this](bool begins) {
    // The second share of a frame is that of the contact listeners.
    if (begins && std::exchange(begun_, state().frame) == state().frame) {
      touches.note(simulation_.room());
    }
  };
  return {.script_runs = script_runs,
          .before_start = [this](const Room& room) { coverage.watch(room); },
          .unhashed = true};
}

/// The seats stay as they were, and the wall clock keeps pace with the frames.
Input Walker::timed(Input input, Frame frame) const {
  const Input& last = errand_->past.back();
  input.seats = last.seats;
  input.wall_ms = last.wall_ms + (int64_t{frame - start_->frame} * 1000 / frames_per_second);
  return input;
}

void Walker::play(const Input& input) {
  begun_ = 0;
  simulation_.step(timed(input, state().frame + 1));
  beat_();
}

void Walker::advance(Step step) {
  const Frame first = state().frame;
  while (state().frame - first < step.frames && !over()) {
    play(step.input);
    if (hints && !simulation_.fault()) broken_ = hints->broken();
  }
  step.frames = state().frame - first;
  here_ = std::make_shared<Moment>(here_, step, state().frame, ++serial_);
}

const Simulation::Image* Walker::image_of(const Moment& moment) {
  if (!moment.parent) return &first_;
  const auto found = kept_by_serial_.find(moment.serial);
  if (found == kept_by_serial_.end()) return nullptr;
  kept_.splice(kept_.begin(), kept_, found->second);
  return &found->second->image;
}

void Walker::go_to(Trail trail) {
  broken_.reset();
  if (hints) hints->forget();
  std::vector<const Moment*> way;
  for (const Moment* at = trail.get(); at != here_.get(); at = at->parent.get()) {
    if (const Simulation::Image* image = image_of(*at)) {
      simulation_.load(*image);
      break;
    }
    way.push_back(at);
  }
  // Images at ever wider gaps behind the goal, for its neighbours to start from.
  for (size_t left = way.size(); left-- > 0;) {
    const Moment& next = *way[left];
    for (Frame i = 0; i < next.step.frames; ++i) play(next.step.input);
    if (left == 0 || (left >= 4 && std::has_single_bit(left))) keep(next);
  }
  here_ = std::move(trail);
  (void)touches.take_meetings();
  // A condition that remembers the last frame must not compare this one with the start.
  if (hints && !simulation_.fault()) (void)hints->broken();
}

void Walker::keep() { keep(*here_); }

void Walker::keep(const Moment& moment) {
  if (simulation_.over() || image_of(moment) != nullptr) return;
  kept_.push_front({.serial = moment.serial, .image = simulation_.save()});
  kept_by_serial_.emplace(moment.serial, kept_.begin());
  while (kept_.size() > 1 &&
         (kept_.size() > most_images || simulation_.image_bytes() > errand_->image_bytes)) {
    kept_by_serial_.erase(kept_.back().serial);
    kept_.pop_back();
  }
}

void Walker::forget(const Moment& moment) {
  if (const auto entry = kept_by_serial_.extract(moment.serial)) kept_.erase(entry.mapped());
}

Json Walker::evidence_json(const Moment& moment) const {
  const std::vector<Input>& past = errand_->past;
  Simulation fresh(game_, errand_->start, past.front().wall_ms);
  Recorder recorder;
  recorder.note(fresh);
  const auto record = [&](const Input& input) {
    fresh.step(input);
    recorder.note(fresh);
    beat_();
  };
  for (size_t frame = 1; frame < past.size() && !fresh.over(); ++frame) record(past[frame]);
  for (const Step& step : steps_between(nullptr, moment)) {
    for (Frame i = 0; i < step.frames && !fresh.over(); ++i) {
      record(timed(step.input, fresh.frame() + 1));
    }
  }
  Recording recording = recorder.recording(fresh);
  recording.assisted = true;
  Json json;
  json[wire::Hallazgo::grabacion] = recording_text(std::move(recording), fresh);
  json[wire::Hallazgo::partida] = scoreboard_json(fresh);
  return json;
}

}  // namespace gg::explorer
