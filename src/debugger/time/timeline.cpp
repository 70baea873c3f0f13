#include "debugger/time/timeline.hpp"

#include <algorithm>
#include <bit>
#include <chrono>

#include "match/requests/report.hpp"

namespace gg::debugger {
namespace {

/// Keyframes go by the time that it takes to play from one to the next, which is what a step back
/// waits for. Where they fall changes no answer.
constexpr double first_spacing_ms = 20;
/// Images are also kept at 1, 2, 4... frames before the one asked for, up to this far.
constexpr Frame recent_reach = 8;
constexpr size_t most_recent = 8;

double now_ms() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(time).count();
}

/// The first frame that two recordings play differently, or that only one of them has.
Frame first_difference(const Recording& one, const Recording& other) {
  InputUnpacker ones = one.inputs.unpacker();
  InputUnpacker others = other.inputs.unpacker();
  Frame frame = 0;
  while (frame <= std::min(one.frames, other.frames) &&
         ones.advance_to(frame) == others.advance_to(frame)) {
    ++frame;
  }
  return frame;
}

}  // namespace

Timeline::Timeline(const std::shared_ptr<Game>& game, Setup setup, Frame last)
    : compilers_(&game->compilers()),
      tape_(std::move(setup.tape)),
      last_(last),
      simulation_(
          game, std::move(setup.start), first_wall_ms(game->bundle()),
          {.script_runs =
               [this](bool /*begins*/) { tell(static_cast<Phase>(static_cast<int>(phase_) + 1)); },
           .waits = true}),
      outline_(game->bundle(), setup.bot && !tape_ && game->bundle().bot_code),
      spacing_ms_(first_spacing_ms) {
  if (setup.bot && !tape_ && game->bundle().bot_code) bot_.emplace(simulation_);
  for (const Side side : sides) {
    if (has(side)) outline_.tag(side, room(side).context);
  }
  keyframes_.push_back(save());
}

int64_t Timeline::first_wall_ms(const Bundle& bundle) {
  if (!bundle.rules.wall_clock) return 0;
  return tape_ ? tape_->inputs.first().wall_ms : clock_.time_of(0);
}

void Timeline::follow(std::shared_ptr<const Recording> tape, Frame last) {
  const Frame same = tape_ ? std::min(first_difference(*tape_, *tape), last + 1) : 0;
  inputs_.reset();
  tape_ = std::move(tape);
  last_ = last;
  end_.reset();
  const auto is_stale = [&](const Image& image) { return image.next > same; };
  std::erase_if(keyframes_, is_stale);
  std::erase_if(recent_, is_stale);
  if (next_ > same) soil();
  for (std::optional<Faulted>& fault : faults_) {
    if (fault && fault->frame >= same) fault.reset();
  }
  lines_before_.resize(std::min(lines_before_.size(), size_t{same} + 1));
  log_.resize(lines_before_.back());
}

Room& Timeline::room(Side side) {
  Workspace& workspace = simulation_.workspace();
  return side == Side::game ? *workspace.room : workspace.pilot->room;
}

Arena& Timeline::arena(Side side) {
  Workspace& workspace = simulation_.workspace();
  return side == Side::game ? workspace.arena : *workspace.bot_arena;
}

bool Timeline::go_to(Frame frame) {
  if (end_ && frame > *end_) return false;
  std::erase_if(recent_, [&](const Image& image) { return image.next > frame; });
  const Image& base = latest_up_to(frame);
  if (!clean_ || source_ != base.next || next_ > frame) restore(base);
  if (!recent_.empty() && recent_.back().next != source_) recent_.clear();
  for (; !over(); play()) {
    const Frame left = frame - next_;
    if (left == 0 || (left <= recent_reach && std::has_single_bit(left))) add_recent();
    if (left == 0) return true;
  }
  end_ = next_ - 1;
  return false;
}

Input Timeline::next_input() {
  if (tape_ && next_ <= tape_->frames) {
    if (!inputs_ || unpacked_ > next_) inputs_ = tape_->inputs.unpacker();
    unpacked_ = next_;
    return inputs_->advance_to(next_);
  }
  Input input = bot_ ? bot_->think() : Input{};
  if (simulation_.bundle().rules.wall_clock) input.wall_ms = clock_.time_of(next_);
  input.seats = simulation_.state().input.seats;
  return input;
}

void Timeline::tell(Phase phase) {
  phase_ = phase;
  if (!abandoned_ && *on_phase_) (*on_phase_)(phase);
}

void Timeline::play(const std::function<void(Phase)>& on_phase) {
  const double began = now_ms();
  on_phase_ = &on_phase;
  tell(Phase::bot);
  const Input input = next_ == 0 || abandoned_ ? Input{} : next_input();
  tell(Phase::opening);
  if (next_ == 0) tell(Phase::script);
  if (abandoned_) return;
  next_ == 0 ? simulation_.begin() : simulation_.step(input);
  if (abandoned_) return;
  note_frame();
  ++next_;
  if (over()) end_ = next_ - 1;
  tell(Phase::end);
  distance_ += now_ms() - began;
  if (clean_ && !over() && source_ >= keyframes_.back().next && distance_ >= spacing_ms_) {
    add_keyframe();
  }
  if (heartbeat) heartbeat(next_, last_);
}

void Timeline::note_frame() {
  std::deque<Log::Line> lines = simulation_.take_log();
  if (size_t{next_} + 1 == lines_before_.size()) {
    std::ranges::move(lines, std::back_inserter(log_));
    lines_before_.push_back(static_cast<uint32_t>(log_.size()));
  }
  for (const Side side : sides) {
    std::optional<Faulted>& known = faults_[static_cast<size_t>(side)];
    if (known || !has(side) || !room(side).fault) continue;
    known = {next_, room(side).cut_short, fault_json(room(side).fault)};
  }
}

std::deque<Log::Line> Timeline::log_from(size_t first) {
  soil();
  std::deque<Log::Line> lines(log_.begin(), log_.begin() + lines_before_[next_]);
  std::ranges::move(simulation_.take_log(), std::back_inserter(lines));
  lines.erase(lines.begin(), lines.begin() + static_cast<ptrdiff_t>(std::min(first, lines.size())));
  return lines;
}

const Timeline::Image& Timeline::latest_up_to(Frame frame) const {
  const Image& keyframe = std::ranges::upper_bound(keyframes_, frame, {}, &Image::next)[-1];
  const auto later = std::ranges::upper_bound(recent_, frame, {}, &Image::next);
  return later != recent_.begin() && later[-1].next > keyframe.next ? later[-1] : keyframe;
}

Timeline::Image Timeline::save() {
  source_ = next_;
  return {next_, distance_, simulation_.save(), bot_ ? bot_->save() : Arena::Image()};
}

void Timeline::restore(const Image& image) {
  simulation_.load(image.game);
  if (bot_) bot_->load(image.bot);
  (void)simulation_.take_log();
  next_ = source_ = image.next;
  distance_ = image.distance;
  clean_ = true;
  abandoned_ = false;
}

void Timeline::add_keyframe() {
  recent_.clear();
  distance_ = 0;
  keyframes_.push_back(save());
  while (simulation_.image_bytes() > limit::search_image_bytes && keyframes_.size() > 2) {
    // Every other one goes, but for the first and the last.
    for (size_t i = keyframes_.size() - 2; i > 0; i -= std::min<size_t>(i, 2)) {
      keyframes_.erase(keyframes_.begin() + static_cast<ptrdiff_t>(i));
    }
    spacing_ms_ *= 2;
  }
}

void Timeline::add_recent() {
  if (source_ == next_) return;
  if (recent_.size() == most_recent) recent_.erase(recent_.begin());
  recent_.push_back(save());
}

}  // namespace gg::debugger
