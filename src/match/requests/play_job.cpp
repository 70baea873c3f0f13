#include "match/requests/play_job.hpp"

#include <deque>

#include "base/hash.hpp"
#include "match/drivers/random_input.hpp"
#include "match/requests/profile_json.hpp"
#include "match/requests/report.hpp"
#include "match/requests/request.hpp"

namespace gg {
namespace {

/// Over a year ahead of the system's clock, off by an odd amount in every unit, and gaining on it.
int64_t shifted_ms(Frame frame) { return system_ms() + 34'567'891'237 + (int64_t{frame} * 37); }

/// Proves that a snapshot holds all the state, by going back a few frames after each one.
class RewindCheck {
 public:
  /// Call it after each frame, and before the first. `step` plays one frame.
  void check(Match& match, const std::vector<uint64_t>& fingerprints,
             const std::function<void()>& step) {
    const Frame now = match.state().frame;
    Match::Snapshot present = match.snapshot();
    if (!recent_.empty() && !first_difference) {
      match.restore(recent_[now % recent_.size()]);
      while (match.state().frame < now && !first_difference) {
        const Frame next = match.state().frame + 1;
        step();
        if (match.state().fingerprint != fingerprints[next]) first_difference = next;
      }
      // The lines of a frame are reported once.
      (void)match.take_log();
      match.restore(present);
    }
    recent_.push_back(std::move(present));
    if (recent_.size() > depth) recent_.pop_front();
  }

  std::optional<Frame> first_difference;

 private:
  static constexpr size_t depth = 3;
  std::deque<Match::Snapshot> recent_;
};

void add_extras(Json& answer, const JsonReader& request, const Match& match,
                const std::vector<uint64_t>& fingerprints) {
  if (Json fault = bot_fault_json(match); !fault.is_null())
    answer[wire::PlayAnswer::falloDelBot] = std::move(fault);
  if (!match.state().saved.empty())
    answer[wire::PlayAnswer::guardado] = published_json(match.state().saved);
  if (request.flag(wire::PlayRequest::grabar))
    answer[wire::PlayAnswer::grabacion] = recording_text(match);
  if (request.flag(wire::PlayRequest::campos))
    answer[wire::PlayAnswer::campos] = fields_json(match.simulation());
  if (request.flag(wire::PlayRequest::guion))
    answer[wire::PlayAnswer::guion] = script_json(match.simulation());
  if (const auto page = request.find(wire::PlayRequest::variables)) {
    answer[wire::PlayAnswer::variables] =
        variables_json(match.simulation(), static_cast<uint32_t>(page->integer(0, UINT32_MAX)));
  }
  if (!request.flag(wire::PlayRequest::huellas)) return;
  Json& list = answer[wire::PlayAnswer::huellas];
  for (const uint64_t fingerprint : fingerprints) list.push_back(to_hex(fingerprint));
}

}  // namespace

Json run_play_job(const std::shared_ptr<Game>& game, const JsonReader& options,
                  const Heartbeat& heartbeat, const std::function<void(Room&)>& tamper) {
  const auto whole = [&](const char* key) -> std::optional<uint32_t> {
    const auto value = options.find(key);
    if (!value) return {};
    return static_cast<uint32_t>(value->integer(0, UINT32_MAX));
  };
  const Frame last = whole(wire::PlayRequest::hasta).value_or(game->bundle().rules.last_frame);
  const std::optional<uint32_t> masher = whole(wire::PlayRequest::azar);
  const std::optional<Frame> scripts_from = whole(wire::PlayRequest::guionDesde);
  const bool rewinds = options.flag(wire::PlayRequest::rebobinar);
  Setup setup = read_setup(options, game->bundle());
  setup.bot = setup.bot && !masher;
  if (options.flag(wire::PlayRequest::desfasarReloj)) setup.wall_clock = shifted_ms;
  setup.tamper = tamper;

  Match match(game, std::move(setup));
  if (masher && !match.tape()) match.take_over();
  const auto step = [&] {
    if (masher) match.hold(random_input(match.simulation(), *masher));
    match.step();
  };
  std::vector<uint64_t> fingerprints;
  Json scripts = Json::array();
  RewindCheck rewind;
  Json log = Json::array();
  const auto collect_log = [&] {
    for (Json& line : log_json(match.take_log())) log.push_back(std::move(line));
  };
  for (;; step()) {
    fingerprints.push_back(match.state().fingerprint);
    if (scripts_from && match.state().frame >= *scripts_from) {
      scripts.push_back(script_json(match.simulation()));
    }
    if (rewinds) {
      collect_log();
      rewind.check(match, fingerprints, step);
    }
    if (match.over() || match.state().frame >= last) break;
    heartbeat(match.state().frame, last);
  }
  collect_log();

  Json answer;
  answer[wire::PlayAnswer::partida] = scoreboard_json(match.simulation());
  answer[wire::PlayAnswer::medidas] = measures_json(match);
  answer[wire::PlayAnswer::registro] = std::move(log);
  answer[wire::PlayAnswer::expectativa] = expectation_json(match);
  if (rewinds)
    answer[wire::PlayAnswer::rebobinado] =
        rewind.first_difference ? Json(*rewind.first_difference) : Json();
  if (scripts_from) answer[wire::PlayAnswer::guiones] = std::move(scripts);
  if (options.find(wire::PlayRequest::perfilarCada))
    answer[wire::PlayAnswer::perfil] =
        profile_json(match.take_profile(), match.simulation().compiler());
  add_extras(answer, options, match, fingerprints);
  return answer;
}

}  // namespace gg
