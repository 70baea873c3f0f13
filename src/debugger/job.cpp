#include "debugger/job.hpp"

#include <chrono>

#include "debugger/documents.hpp"
#include "debugger/look.hpp"
#include "debugger/searches/faults.hpp"
#include "debugger/searches/steps.hpp"
#include "debugger/searches/writes.hpp"
#include "match/refusals.hpp"
#include "match/requests/request.hpp"

namespace gg::debugger {
namespace {

using Keys = wire::DebugRequest;

constexpr Wording nothing_begun{"sin-depuracion"};
/// Of one answer, beside the number that is asked for.
constexpr size_t most_sampled_bytes = size_t{8} << 20;

Frame read_last(const JsonReader& request) {
  const std::optional<JsonReader> last = request.find(Keys::last);
  return last ? read_frame(*last) : UINT32_MAX - 1;
}

/// One that is past the match becomes its end.
Moment moment_in(Timeline& timeline, const JsonReader& source) {
  const Moment moment = read_moment(source);
  return timeline.go_to(moment.frame) ? moment : Moment::end_of(*timeline.end());
}

/// A fatal fault leaves values half changed, so those of the end are read just before it.
Moment readable(Timeline& timeline, const Moment& moment) {
  if (moment.phase != Phase::end) return moment;
  (void)timeline.go_to(moment.frame + 1);
  const std::optional<Timeline::Faulted>& faulted = timeline.fault(Side::game);
  const bool is_cut = faulted && faulted->cut_short && faulted->frame == moment.frame;
  return is_cut ? moment_of_fault(timeline, Side::game) : moment;
}

Json stop_json(Timeline& timeline, const Stop& stop) {
  constexpr std::array reason_names{"step", "point", "fault", "start", "end", "pause"};
  Json json;
  json[wire::Stop::at] = moment_json(stop.at);
  json[wire::Stop::reason] = name_of(reason_names, stop.reason);
  if (stop.reason == Stop::Reason::point) json[wire::Stop::point] = stop.point;
  if (stop.trouble) json[wire::Stop::trouble] = trouble_json(*stop.trouble);
  if (stop.reason == Stop::Reason::fault)
    json[wire::Stop::fault] = timeline.fault(side_at(stop.at))->fault;
  return json;
}

Json own(Timeline& timeline, const JsonReader& request) {
  Outline& outline = timeline.outline();
  outline.own(read_list(request[Keys::marks],
                        [&](const JsonReader& mark) { return read_mark(mark, outline); }));
  return Json::object();
}

Json follow(Timeline& timeline, const JsonReader& request) {
  std::shared_ptr<const Recording> tape = read_setup(request, timeline.simulation().bundle()).tape;
  if (!tape || timeline.has(Side::bot)) throw Refusal(bad_request, nothing_begun);
  timeline.follow(std::move(tape), read_last(request));
  return Json::object();
}

Json step(Timeline& timeline, const JsonReader& request) {
  const auto how =
      static_cast<Step>(read_choice(request[Keys::how], std::array{"in", "over", "out", "back"}));
  const std::vector<Point> points = read_points(request[Keys::points], timeline.outline());
  return stop_json(timeline,
                   take_step(timeline, points, moment_in(timeline, request[Keys::at]), how));
}

Json run(Timeline& timeline, const JsonReader& request) {
  using Clock = std::chrono::steady_clock;
  const std::vector<Point> points = read_points(request[Keys::points], timeline.outline());
  const Moment from = moment_in(timeline, request[Keys::at]);
  const std::optional<JsonReader> ms = request.find(Keys::ms);
  const Clock::time_point end =
      ms ? Clock::now() + std::chrono::milliseconds(ms->integer(0, 3'600'000))
         : Clock::time_point::max();
  const auto is_late = [&] { return Clock::now() >= end; };
  return stop_json(timeline, request.flag(Keys::backwards)
                                 ? run_back(timeline, points, from, is_late)
                                 : run_ahead(timeline, points, from, read_last(request), is_late));
}

Json look_at(Timeline& timeline, const JsonReader& request) {
  const auto count = [](const std::optional<JsonReader>& given) {
    return given ? std::optional<size_t>(given->integer(0, INT32_MAX)) : std::nullopt;
  };
  const std::vector<Question> questions =
      read_list(request[Keys::references], [&](const JsonReader& each) {
        return Question{read_reference(each, timeline),
                        count(each.find(wire::Reference::listFrom))};
      });
  const Moment at = moment_in(timeline, request[Keys::at]);
  return look(timeline, questions.empty() ? at : readable(timeline, at), questions,
              count(request.find(Keys::logFrom)));
}

Json sample(Timeline& timeline, const JsonReader& request) {
  const std::vector<Point> points = read_points(request[Keys::points], timeline.outline());
  const auto most = static_cast<size_t>(request[Keys::most].integer(1, INT32_MAX));
  const std::optional<JsonReader> from = request.find(Keys::pass);
  const Pass first =
      from ? read_pass(*from) : pass_after(timeline, points, read_moment(request[Keys::at]), false);
  const Pass end = pass_after(timeline, points, read_moment(request[Keys::until]), false);
  Json json;
  Json samples = Json::array();
  size_t bytes = 0;
  each_sample(timeline, points, first, end, [&](Sample each) {
    const Pass next{each.pass.frame, each.pass.ordinal + 1};
    // The host decides whether an expression that goes wrong from the start is worth the rest.
    const bool is_doubtful = each.trouble && (each.trouble->kind == Trouble::Kind::endless ||
                                              (!from && samples.empty()));
    bytes += each.text.size() + (each.data.is_structured() ? json_text(each.data).size() : 0);
    samples.push_back(sample_json(std::move(each)));
    if (!is_doubtful && samples.size() < most && bytes < most_sampled_bytes) return true;
    json[wire::Samples::next] = pass_json(next);
    return false;
  });
  json[wire::Samples::samples] = std::move(samples);
  return json;
}

Json locate(Timeline& timeline, const JsonReader& request) {
  const std::vector<Point> points = read_points(request[Keys::points], timeline.outline());
  return moment_json(moment_of_pass(timeline, points, read_pass(request[Keys::pass])));
}

Json write(Timeline& timeline, const JsonReader& request) {
  const Reference reference = read_reference(request[Keys::reference], timeline);
  const Moment from = moment_in(timeline, request[Keys::from]);
  const Moment asked = moment_in(timeline, request[Keys::at]);
  const Moment at = readable(timeline, asked);
  Json json = Json::object();
  try {
    const std::optional<Write> found = find_write(
        timeline, at, reference, from == asked ? at : from, request.flag(Keys::backwards));
    if (!found) return json;
    json[wire::Write::at] = moment_json(found->at);
    if (!found->before.is_null()) json[wire::Write::before] = found->before;
    if (!found->after.is_null()) json[wire::Write::after] = found->after;
  } catch (const Trouble& trouble) {
    json[wire::Write::trouble] = trouble_json(trouble);
  }
  return json;
}

}  // namespace

Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
             const Heartbeat& heartbeat) {
  constexpr std::array names{"own", "follow", "step", "run", "look", "sample", "locate", "write"};
  constexpr std::array actions{own, follow, step, run, look_at, sample, locate, write};
  static std::unique_ptr<Timeline> timeline;
  if (request[Keys::action].text() == "begin") {
    if (!game) request.refuse(refusals::no_game);
    Setup setup = read_setup(request, game->bundle());
    timeline.reset();
    timeline = std::make_unique<Timeline>(game, std::move(setup), read_last(request));
    return outline_json(timeline->outline());
  }
  if (!timeline) throw Refusal(bad_request, nothing_begun);
  timeline->heartbeat = heartbeat;
  try {
    return actions[read_choice(request[Keys::action], names)](*timeline, request);
  } catch (...) {
    // It may have been thrown in the middle of a frame.
    timeline->abandon();
    throw;
  }
}

}  // namespace gg::debugger
