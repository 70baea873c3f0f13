#include "debugger/searches/watch.hpp"

#include <algorithm>

#include "script/room/api_observer.hpp"

namespace gg::debugger {

Watch::Watch(Timeline& match, const Stretch& stretch, const Window& window,
             std::optional<Frame> exact)
    : Tracer(match), stretch_(stretch), window_(window), exact_frame_(exact) {
  for (const Function& each : match.outline().functions()) {
    writers_.push_back(each.side == stretch.place.key.side &&
                       stretch.place.key.may_be_written_by(each));
  }
}

Watch::~Watch() { api_observer = {}; }

void Watch::run() {
  timeline.rewind(stretch_.first);
  timeline.soil();
  if (!stretch_.birth && stretch_.sighting == nullptr) start_reading(true);
  trace(stretch_.end.frame);
  api_observer = {};
  if (trouble_) throw std::move(*trouble_);
}

void Watch::start_reading(bool was_there) {
  reader_.emplace(timeline, stretch_.place, was_there);
  if (!stretch_.place.key.is_of_api) return;
  api_observer = {.object = stretch_.place.owner.holder,
                  .on_write = [](void* watch) { static_cast<Watch*>(watch)->on_api_write(); },
                  .owner = this};
}

void Watch::on_api_write() {
  try {
    if (!is_exact_ && reader_->has_changed()) note({}, false);
  } catch (Trouble& trouble) {
    trouble_ = std::move(trouble);
  }
}

bool Watch::follows(Side side) {
  const Frame next = timeline.next();
  const auto cuts_frame = [&](const std::optional<Moment>& edge) {
    return edge && edge->frame == next && edge->phase != Phase::end && *edge != stretch_.end;
  };
  is_exact_ = next == exact_frame_ || cuts_frame(window_.after) || cuts_frame(window_.before) ||
              (stretch_.birth && next == stretch_.birth->at.frame);
  const Side own = stretch_.place.key.side;
  // A bot cannot write what is the game's, but it can see what the game has.
  if (side == own || (is_exact_ && side == Side::game)) return true;
  return next == stretch_.end.frame || (stretch_.sighting != nullptr && !reader_);
}

const std::vector<bool>* Watch::only_functions() const {
  // Up to a birth, it must make what the search for that birth made.
  const bool stops_at_end =
      timeline.next() == stretch_.end.frame && stretch_.end.phase != Phase::end;
  return is_exact_ || stops_at_end || !reader_ ? nullptr : &writers_;
}

bool Watch::enters(const Function& entered, JSActivation* call, bool /*resumed*/) {
  owner_has_ended_ |= reader_ && call == stretch_.place.owner.call;
  // Whatever had this address has ended, and so have the calls that it made.
  const auto stale = std::ranges::find(running_.rbegin(), running_.rend(), call, &Running::call);
  if (stale != running_.rend()) running_.erase(stale.base() - 1, running_.end());
  const auto holds = [&](const Moment& moment) {
    return frame() == moment.frame && std::cmp_equal(entered.number, moment.function);
  };
  return is_exact_ || writers_[entered.number] || holds(stretch_.end) ||
         (stretch_.sighting != nullptr && holds(stretch_.sighting->at));
}

void Watch::visit() {
  try {
    look();
  } catch (Trouble& trouble) {
    trouble_ = std::move(trouble);
  }
  const bool is_sure = frame_found && !window_.wants_last && stretch_.sighting != nullptr;
  const bool is_done =
      trouble_ || is_sure || (frame() == stretch_.end.frame && moment() >= stretch_.end);
  const bool is_past = found && (is_done || phase() == Phase::end) && found->at.frame == frame();
  if (is_past && frame() == exact_frame_ && stretch_.place.key.kind != Key::Kind::progress) {
    std::tie(found->before, found->after) = reader_->describe();
  }
  if (is_done || (phase() == Phase::end && frame() == exact_frame_)) finish();
}

void Watch::look() {
  const bool is_phase = call() == nullptr;
  if (is_phase && timeline.room(stretch_.place.key.side).cut_short) return;
  const bool is_at_end = frame() == stretch_.end.frame;
  const Moment writer = is_exact_ ? suspect() : Moment{};
  if (!reader_) take_hold();
  if (reader_ && has_owner()) {
    if (stretch_.place.key.kind == Key::Kind::progress) {
      const bool is_own = mark() != nullptr && mark()->is_own;
      if (is_own && JS_LocalOf(call(), 0).holder == stretch_.place.owner.holder)
        note(moment(), true);
    } else if ((previous_writes_ || is_phase || is_exact_ || is_at_end) && reader_->has_changed()) {
      note(writer, is_exact_);
    }
  }
  const bool is_instruction = !is_phase && mark() == nullptr;
  const auto effect =
      is_instruction ? static_cast<JSEffect>(function().bytes[pc()].effect) : JS_EFFECT_NONE;
  previous_writes_ = is_exact_ ? is_phase || effect != JS_EFFECT_NONE
                               : stretch_.place.key.may_be_written_by(effect);
  if (!is_exact_) return;
  previous_ = moment();
  if (is_phase) phase_start_ = previous_;
  if (!is_phase) running_.back().at = previous_;
}

Moment Watch::suspect() {
  const JSActivation* present = call();
  const bool goes_on = !running_.empty() && running_.back().call == present;
  Moment writer = phase_start_;
  if (!goes_on) {
    // It has returned to a call that was running, or one of those has made it.
    const JSActivation* known = present;
    auto found_call = running_.rend();
    for (; known != nullptr && found_call == running_.rend(); known = JS_CallerOf(known)) {
      found_call = std::ranges::find(running_.rbegin(), running_.rend(), known, &Running::call);
    }
    running_.erase(found_call.base(), running_.end());
  }
  if (!running_.empty()) writer = running_.back().at;
  if (present != nullptr && (running_.empty() || running_.back().call != present)) {
    running_.push_back({present, writer});
  }
  return previous_writes_ ? previous_ : writer;
}

void Watch::take_hold() {
  Place& place = stretch_.place;
  if (stretch_.sighting != nullptr) {
    if (moment() < stretch_.sighting->at) return;
    place = stretch_.sighting->locate(*this);
    start_reading(true);
    return;
  }
  const Birth& birth = *stretch_.birth;
  if (frame() != birth.at.frame) return;
  if (!newborns_) newborns_.emplace(timeline, place.key.side);
  const bool is_born = moment() >= birth.at;
  place.owner = {.call = birth.ordinal ? nullptr : call()};
  for (uint32_t ordinal = 0; JSHolder* holder = newborns_->next(); ++ordinal) {
    if (ordinal == birth.ordinal) place.owner.holder = holder;
  }
  if (!is_born) return;
  newborns_->close();
  if (place.owner.address() == nullptr) throw Trouble{Trouble::Kind::no_place};
  const bool is_capture = place.key.kind == Key::Kind::variable && place.key.index < 0;
  if (is_capture) note_capture(place.owner.holder);
  // A variable starts as undefined, which nobody wrote.
  const bool is_blank =
      place.key.kind == Key::Kind::variable &&
      JS_IsUndefined(*JS_SlotOf({place.owner.holder, place.owner.call, place.key.index})) != 0;
  start_reading(is_capture || is_blank);
  previous_writes_ = true;
}

void Watch::note_capture(JSHolder* holder) {
  const JSValue* slot = JS_SlotOf({holder, nullptr, -1});
  Key key = stretch_.place.key;
  key.index = JS_VariableAt(timeline.room(key.side).runtime, slot).index;
  if (key.index < 0 || call() == nullptr) return;
  key.function = &function();
  earlier = Sighting{moment(), [key](const Tracer& here) {
                       const JSVariable local = JS_LocalOf(here.call(), key.index);
                       return Place{key, {local.holder, local.call}};
                     }};
}

bool Watch::has_owner() const {
  const auto& [key, owner] = stretch_.place;
  if (owner.call == nullptr) {
    const bool is_local = key.kind == Key::Kind::variable && key.index >= 0;
    return !is_local || JS_SlotOf({owner.holder, nullptr, key.index}) != nullptr;
  }
  const JSActivation* running = owner_has_ended_ ? nullptr : call();
  while (running != nullptr && running != owner.call) running = JS_CallerOf(running);
  return running != nullptr;
}

void Watch::note(const Moment& at, bool is_sure) {
  const bool is_early =
      window_.after && (is_sure ? at <= *window_.after : moment() <= *window_.after);
  const bool is_late =
      window_.before && (is_sure ? at >= *window_.before : moment() > *window_.before);
  if (is_early || is_late || (frame_found && !window_.wants_last)) return;
  frame_found = frame();
  found.reset();
  if (!is_sure) return;
  found = Write{at};
  if (frame() == exact_frame_) reader_->keep_change();
}

}  // namespace gg::debugger
