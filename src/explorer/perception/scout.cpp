#include "explorer/perception/scout.hpp"

namespace gg::explorer {
namespace {

/// Time for the physics to push a body out.
constexpr Frame wall_patience = frames_per_second;
constexpr uint64_t runaway_frames = 10'000;

}  // namespace

uint64_t surcharge_of(const Simulation& simulation) {
  const FaultCode code = simulation.fault().code;
  const bool is_limit =
      code == FaultCode::operations || code == FaultCode::memory || code == FaultCode::contacts;
  return is_limit ? runaway_frames : 0;
}

Scout::Scout(std::shared_ptr<Game> game, const Errand& task, std::function<void()> beat)
    : errand(task),
      walker(std::move(game), task, std::move(beat)),
      random(task.start.seed, 0x6578),
      budget_(task.frames) {
  findings.best = here();
  findings.best_score = state().score;
  note_ending();
  if (walker.simulation().fault()) return;
  scenery_ = scenery_of(state(), Space::world);
  walker.touches.survey(walker.simulation().room());
  senses.survey(walker.simulation().room(), true);
  reading_ = senses.read(walker.simulation().room(), 0);
}

void Scout::go_blindly(const Trail& trail) {
  walker.go_to(trail);
  astray_for_ = 0;
  in_wall_for_ = 0;
}

void Scout::go_to(const Trail& trail) {
  go_blindly(trail);
  reading_ = senses.read(walker.simulation().room(), 0);
}

void Scout::advance_blindly(Step step) {
  step.frames = static_cast<Frame>(std::min<uint64_t>(step.frames, left()));
  walker.advance(step);
  spent_ += std::min(left(), here()->step.frames + surcharge_of(walker.simulation()));
  note_ending();
}

void Scout::retrace(const Moment& moment) {
  go_blindly(walker.start());
  for (const Step& step : joined(steps_between(nullptr, moment))) {
    if (!walker.over()) walker.advance(step);
  }
  note_ending();
}

void Scout::advance(Step step) {
  const uint32_t runs = walker.coverage.runs();
  advance_blindly(step);
  // After a fault the state may be half changed.
  if (walker.simulation().fault()) {
    reading_.avatar.reset();
    return;
  }
  const Room& room = walker.simulation().room();
  if (walker.coverage.runs() != runs) {
    walker.touches.survey(room);
    senses.survey(room, true);
  }
  reading_ = senses.read(room, here()->step.frames);
  if (state().outcome == Outcome::defeat) senses.variables().blame();
  watch_avatar(here()->step.frames);
}

void Scout::note_ending() {
  if (walker.broken() || walker.simulation().fault()) {
    findings.add(Finding::Kind::fault, fault_name(walker), here());
    if (walker.simulation().fault()) return;
  }
  if (state().outcome == Outcome::victory && !(loses_count && findings.win() != nullptr)) {
    findings.add(Finding::Kind::win, "", here());
  }
  if (state().score > findings.best_score) {
    findings.best_score = state().score;
    findings.best = here();
  }
}

bool Scout::is_astray() const {
  const std::optional<Avatar>& avatar = reading_.avatar;
  if (!avatar || !avatar->is_astray) return false;
  return avatar->piece->space != Space::world || scenery_.nearest_to(avatar->at) != avatar->at;
}

void Scout::watch_avatar(Frame frames) {
  const std::optional<Avatar>& avatar = reading_.avatar;
  const bool is_there = avatar && !walker.over() && avatar->piece->traits().visible;
  const auto watch = [&](Finding::Kind kind, Frame& lasted, Frame patience, auto holds) {
    lasted = is_there && findings.count(kind) == 0 && holds() ? lasted + frames : 0;
    if (lasted >= patience) findings.add(kind, "", here());
  };
  watch(Finding::Kind::astray, astray_for_, astray_patience, [&] { return is_astray(); });
  watch(Finding::Kind::in_wall, in_wall_for_, wall_patience,
        [&] { return is_inside_wall(state(), *avatar->piece); });
}

}  // namespace gg::explorer
