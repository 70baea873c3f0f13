#include "explorer/job.hpp"

#include <chrono>

#include "explorer/exploration.hpp"

namespace gg::explorer {
namespace {

constexpr Wording nothing_open{"nada-que-explorar"};
constexpr Wording nothing_begun{"sin-exploracion"};

/// Only when a report is made depends on it.
using Stopwatch = std::chrono::steady_clock;

struct Session {
  std::optional<Exploration> exploration;
  double budget = 0;
  /// That of the request being answered.
  const Heartbeat* heartbeat = nullptr;
  uint32_t frames = 0;
  double spent = 0;

  void beat() {
    if (++frames % 16 == 0) (*heartbeat)(spent, budget);
  }
};

Errand read_errand(const JsonReader& request, const Bundle& bundle) {
  Errand errand{.start = read_start(request),
                .frames = static_cast<uint64_t>(
                    request[wire::ExploreRequest::cuadros].integer(1, int64_t{1} << 40)),
                .until_won = request.flag(wire::ExploreRequest::hastaGanar)};
  if (const auto code = request.find(wire::ExploreRequest::pistas)) errand.hints = code->text();
  if (const auto bytes = request.find(wire::ExploreRequest::memoria)) {
    errand.image_bytes = static_cast<size_t>(bytes->integer(0, limit::search_image_bytes));
  }
  // A search is repeatable, so a game with the wall clock always starts on 2025-01-01.
  errand.past = {{.wall_ms = 1'735'689'600'000, .seats = errand.start.seats}};
  if (const auto text = request.find(wire::ExploreRequest::desde)) {
    const Recording recording = read_recording(text->text(), bundle);
    errand.start = recording.start;
    InputUnpacker inputs = recording.inputs.unpacker();
    errand.past = {inputs.advance_to(0)};
    const std::optional<JsonReader> sooner = request.find(wire::ExploreRequest::cuadro);
    const int64_t last = sooner ? sooner->integer(0, UINT32_MAX) : recording.frames;
    for (Frame frame = 1; frame <= std::min<int64_t>(last, recording.frames); ++frame) {
      errand.past.push_back(inputs.advance_to(frame));
    }
  }
  return errand;
}

Json go_on(Session& session, const JsonReader& request) {
  const std::optional<JsonReader> ms = request.find(wire::ExploreRequest::ms);
  const Stopwatch::time_point end =
      ms ? Stopwatch::now() + std::chrono::milliseconds(ms->integer(0, 3'600'000))
         : Stopwatch::time_point::max();
  Exploration& exploration = *session.exploration;
  while (!exploration.done()) {
    exploration.work();
    session.spent = static_cast<double>(exploration.spent());
    if (Stopwatch::now() >= end) break;
  }
  return exploration.report();
}

}  // namespace

Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
             const Heartbeat& heartbeat) {
  static std::unique_ptr<Session> kept;
  // Whatever is thrown ends the search.
  std::unique_ptr<Session> session = std::move(kept);
  try {
    if (request.flag(wire::GoOnRequest::seguir)) {
      if (!session) throw Refusal(bad_request, nothing_begun);
      session->heartbeat = &heartbeat;
    } else {
      if (!game) throw Refusal(bad_request, nothing_open);
      Errand errand = read_errand(request, game->bundle());
      session.reset();
      session = std::make_unique<Session>();
      session->budget = static_cast<double>(errand.frames);
      session->heartbeat = &heartbeat;
      session->exploration.emplace(game, std::move(errand), [own = session.get()] { own->beat(); });
    }
    Json report = go_on(*session, request);
    if (!session->exploration->done()) kept = std::move(session);
    return report;
  } catch (const ScriptFault& error) {
    return {{wire::ExploreAnswer::falloDePistas, error.fault}};
  }
}

}  // namespace gg::explorer
