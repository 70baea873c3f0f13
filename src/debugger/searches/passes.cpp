#include "debugger/searches/passes.hpp"

#include <algorithm>

#include "debugger/searches/faults.hpp"
#include "debugger/values/shown.hpp"

namespace gg::debugger {
namespace {

constexpr Pass past_all{.frame = UINT32_MAX};

/// Calls `on_pass` at each pass from `first` until `end`, for as long as it returns true.
class PassSearch : public Tracer {
 public:
  using OnPass = std::function<bool(PassSearch&)>;

  PassSearch(Timeline& match, Points points, OnPass on_pass)
      : Tracer(match),
        points_(points),
        on_pass_(std::move(on_pass)),
        functions_(match.outline().functions().size()) {
    wants_instructions = false;
    for (const Point& each : points) {
      const Function& owner = match.outline().owner_of(each.mark);
      functions_[owner.number] = true;
      followed_[static_cast<size_t>(owner.side)] = true;
    }
  }

  /// The timeline must be at the frame of `first`. Returns whether it went all the way.
  bool search(Pass first, Pass end) {
    first_ = first;
    end_ = end;
    for (stopped_ = false; first_ < end_; timeline.go_to(first_.frame)) {
      evaluators_.assign(points_.size(), std::nullopt);
      must_replay_ = false;
      trace(end_.ordinal == 0 ? end_.frame - 1 : end_.frame);
      if (stopped_ || !must_replay_) break;
    }
    return !stopped_;
  }

  /// For `on_pass`: gives `use` the value of the point's expression.
  std::optional<Trouble> evaluate(const std::function<void(Room&, const Value&)>& use) {
    std::optional<Evaluator>& evaluator = evaluators_[point];
    if (!evaluator) evaluator.emplace(*points_[point].expression);
    const Scope scope(timeline, side(), Level{call(), &function(), pc(), mark()});
    AsideOutcome outcome = aside(timeline, side(), true,
                                 [&](Room& room) { use(room, evaluator->evaluate(room, scope)); });
    must_replay_ = outcome.changed;
    return std::move(outcome.trouble);
  }

  Pass pass;
  size_t point = 0;
  /// Asked at the end of each frame.
  std::function<bool()> is_late;

 private:
  bool follows(Side side) override { return followed_[static_cast<size_t>(side)]; }
  [[nodiscard]] const std::vector<bool>* only_functions() const override { return &functions_; }
  bool enters(const Function& entered, JSActivation* /*call*/, bool /*resumed*/) override {
    return functions_[entered.number];
  }

  void visit() override {
    if (mark() != nullptr) return pass_mark();
    if (phase() == Phase::bot) pass = {.frame = frame()};
    if (phase() == Phase::end && is_late && is_late()) stop();
  }

  void pass_mark() {
    for (point = 0; point < points_.size(); ++point) {
      if (points_[point].mark != mark()->number) continue;
      if (pass >= end_) return finish();
      if (pass >= first_ && !on_pass_(*this)) return stop();
      ++pass.ordinal;
      if (!must_replay_) continue;
      first_ = pass;
      return finish();
    }
  }

  void stop() {
    stopped_ = true;
    finish();
  }

  Points points_;
  OnPass on_pass_;
  std::vector<bool> functions_;
  std::array<bool, sides.size()> followed_{};
  std::vector<std::optional<Evaluator>> evaluators_;
  Pass first_;
  Pass end_;
  bool must_replay_ = false;
  bool stopped_ = false;
};

struct Hit {
  Pass pass;
  size_t point;
  std::optional<Trouble> trouble;
};

std::optional<Hit> hit_at(PassSearch& search, Points points) {
  bool holds = true;
  std::optional<Trouble> trouble;
  if (points[search.point].expression) {
    trouble = search.evaluate(
        [&](Room& room, const Value& value) { holds = JS_ToBool(room.context, value.get()) != 0; });
  }
  if (!holds) return {};
  return Hit{search.pass, search.point, std::move(trouble)};
}

Stop stop_at(Timeline& timeline, Points points, Hit hit) {
  return {.at = moment_of_pass(timeline, points, hit.pass),
          .reason = Stop::Reason::point,
          .point = hit.point,
          .trouble = std::move(hit.trouble)};
}

void search_frame(Timeline& timeline, Points points, Frame frame, PassSearch::OnPass on_pass) {
  if (points.empty() || !timeline.go_to(frame)) return;
  PassSearch(timeline, points, std::move(on_pass)).search({frame}, {frame + 1});
}

}  // namespace

Pass pass_after(Timeline& timeline, Points points, const Moment& moment, bool with_it) {
  if (moment.phase == Phase::end) return {moment.frame + 1};
  Pass next{moment.frame};
  if (moment == Moment{.frame = moment.frame}) return next;
  search_frame(timeline, points, moment.frame, [&](PassSearch& search) {
    if (with_it ? search.moment() >= moment : search.moment() > moment) return false;
    ++next.ordinal;
    return true;
  });
  return next;
}

Moment moment_of_pass(Timeline& timeline, Points points, Pass pass) {
  Moment found = Moment::end_of(pass.frame);
  search_frame(timeline, points, pass.frame, [&](PassSearch& search) {
    if (search.pass == pass) found = search.moment();
    return search.pass != pass;
  });
  return found;
}

Stop run_ahead(Timeline& timeline, Points points, const Moment& from, Frame last,
               const std::function<bool()>& is_late) {
  const Pass first = pass_after(timeline, points, from, false);
  std::optional<Hit> hit;
  PassSearch search(timeline, points, [&](PassSearch& at) { return !(hit = hit_at(at, points)); });
  // The match goes on after a fault of the bot's.
  search.is_late = [&] {
    const std::optional<Timeline::Faulted>& faulted = timeline.fault(Side::bot);
    return is_late() || (faulted && faulted->frame + 1 == timeline.next());
  };
  Stop stop{.at = from, .reason = Stop::Reason::pause};
  if (first.frame <= last && timeline.go_to(first.frame)) {
    search.search(first, last == UINT32_MAX ? past_all : Pass{last + 1});
    stop = hit ? stop_at(timeline, points, *hit)
               : Stop{Moment::end_of(timeline.next() - 1), stop.reason};
  }
  if (const std::optional<Frame> end = timeline.end();
      !hit && end && stop.at >= Moment::end_of(*end)) {
    stop = {Moment::end_of(*end), Stop::Reason::end};
  }
  const std::optional<Moment> fault = fault_between(timeline, from, stop.at, false);
  return fault ? Stop{*fault, Stop::Reason::fault} : stop;
}

Stop run_back(Timeline& timeline, Points points, const Moment& from,
              const std::function<bool()>& is_late) {
  Pass end = pass_after(timeline, points, from, true);
  std::optional<Hit> hit;
  PassSearch search(timeline, points, [&](PassSearch& at) {
    if (std::optional<Hit> another = hit_at(at, points)) hit = std::move(another);
    return true;
  });
  Stop stop{.reason = Stop::Reason::start};
  timeline.go_to(from.frame);
  while (!points.empty() && end != Pass{}) {
    const Pass first{timeline.image_before(end.ordinal == 0 ? end.frame : end.frame + 1)};
    timeline.rewind(first.frame);
    search.search(first, std::exchange(end, first));
    if (hit) stop = stop_at(timeline, points, *hit);
    if (!hit && end != Pass{} && is_late()) stop = {{.frame = end.frame}, Stop::Reason::pause};
    if (stop.reason != Stop::Reason::start) break;
  }
  const std::optional<Moment> fault = fault_between(timeline, stop.at, from, true);
  return fault && *fault != from ? Stop{*fault, Stop::Reason::fault} : stop;
}

void each_sample(Timeline& timeline, Points points, Pass first, Pass end,
                 const std::function<bool(Sample)>& take) {
  if (!timeline.go_to(first.frame)) return;
  PassSearch(timeline, points, [&](PassSearch& search) {
    Sample sample{
        .pass = search.pass, .point = search.point, .frame = timeline.simulation().frame()};
    if (points[search.point].expression) {
      sample.trouble = search.evaluate([&](Room& room, const Value& value) {
        sample.text = text_of(room, value.get());
        sample.data = data_of(room, value.get());
      });
    }
    return take(std::move(sample));
  }).search(first, end);
}

}  // namespace gg::debugger
