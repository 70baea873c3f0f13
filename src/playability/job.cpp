#include "playability/job.hpp"

#include <limits>

#include "playability/duel.hpp"
#include "playability/entropy.hpp"
#include "playability/live_match.hpp"
#include "playability/prefix_tree.hpp"
#include "playability/refusals.hpp"
#include "playability/script_policies.hpp"
#include "playability/tree_search.hpp"

namespace gg::playability {
namespace {

uint32_t whole(const JsonReader& source, uint32_t min, uint32_t max) {
  return static_cast<uint32_t>(source.integer(min, max));
}

Reach read_reach(const JsonReader& source) {
  return {.depth = whole(source[wire::Reach::profundidad], 1, limit::tree_depth),
          .edges = whole(source[wire::Reach::aristas], 1, limit::tree_edges)};
}

Json tree_json(const LabelCounts& labels, const Programs& programs) {
  std::vector<uint32_t> counts;
  Json json;
  json[wire::Tree::etiquetas] = Json::array();
  for (const auto& [label, count] : labels.counts) {
    json[wire::Tree::etiquetas].push_back(Json::array({label, count}));
    counts.push_back(count);
  }
  json[wire::Tree::entropia] = entropy_millibits(counts);
  json[wire::Tree::topeDeEntropia] = labels.capped;
  json[wire::Tree::programas] = programs.found;
  json[wire::Tree::topeDeProgramas] = programs.capped;
  return json;
}

/// One request: the same measure of one match per seed.
class Job {
 public:
  Job(std::shared_ptr<Game> game, JsonReader request, const Heartbeat& heartbeat)
      : game_(std::move(game)),
        request_(std::move(request)),
        heartbeat_(&heartbeat),
        start_(read_start(request_)) {
    const JsonReader seeds = request_[wire::MeasureRequest::semillas];
    if (seeds.size() == 0) seeds.refuse(refusals::no_seeds);
    for (size_t i = 0; i < seeds.size(); ++i) {
      seeds_.push_back(whole(seeds.at(i), 0, std::numeric_limits<uint32_t>::max()));
    }
  }

  Json run() {
    const JsonReader measure = request_[wire::MeasureRequest::medida];
    try {
      (void)policies_of(0);
      if (measure.text() == "describir") return describe();
      if (measure.text() == "arbol") return walk_trees();
      if (measure.text() == "partidas") return play_matches();
      if (measure.text() == "duelos") return play_duels();
    } catch (const ScriptFault& error) {
      keep_log();
      Json json;
      json[wire::MeasureAnswer::fallo] = error.fault;
      json[wire::MeasureAnswer::quien] = error.culprit;
      json[wire::MeasureAnswer::semilla] = seeds_[done_];
      json[wire::MeasureAnswer::jugadas] = played_;
      json[wire::MeasureAnswer::registro] = std::move(log_);
      return json;
    }
    measure.refuse(refusals::unknown_measure);
  }

 private:
  LiveMatch next_match() {
    Start start = start_;
    start.seed = seeds_[done_];
    const auto beat = [this] {
      (*heartbeat_)(static_cast<double>(done_), static_cast<double>(seeds_.size()));
    };
    return {game_, std::move(start), beat, played_};
  }

  /// Null if the game has none. Each seat has a room of its own, so that none learns what another
  /// saw.
  ScriptPolicies* policies_of(uint32_t seat) {
    std::optional<ScriptPolicies>& policies = policies_[seat == 0 ? 0 : seat - 1];
    if (const auto code = request_.find(wire::MeasureRequest::codigo); code && !policies) {
      policies.emplace(code->text(), game_->bundle().rules);
    }
    return policies ? &*policies : nullptr;
  }

  static void require_turns(LiveMatch& match) {
    if (match.await_turns()) return;
    throw Refusal("SIN_TURNOS", refusals::no_turns);
  }

  Json describe() {
    LiveMatch match = next_match();
    Json json;
    json[wire::MeasureAnswer::turnos] = match.await_turns();
    json[wire::MeasureAnswer::rehaceOculto] = match.state().turn.can_redeal;
    json[wire::MeasureAnswer::asientos] = match.has_seats();
    json[wire::MeasureAnswer::politicas] =
        policies_[0] ? policies_[0]->names() : std::vector<std::string>{};
    return json;
  }

  Json walk_trees() {
    const Reach for_labels = read_reach(request_[wire::MeasureRequest::entropia]);
    const Reach for_programs = read_reach(request_[wire::MeasureRequest::programas]);
    Json json;
    for (; done_ < seeds_.size(); ++done_) {
      LiveMatch match = next_match();
      require_turns(match);
      PrefixTree tree(match);
      const Programs programs = tree.find_programs(for_programs);
      json[wire::MeasureAnswer::arboles].push_back(
          tree_json(tree.count_labels(for_labels), programs));
    }
    return json;
  }

  Hands next_hands() const {
    const Skill skill{
        .delay_frames = whole(request_[wire::MeasureRequest::retardo], 0, limit::bot_delay_frames),
        .slip_permille = whole(request_[wire::MeasureRequest::deslices], 0, 1000)};
    return {skill, seeds_[done_]};
  }

  Policy next_policy(const JsonReader& player, const LiveMatch& match, uint32_t seat = 0) {
    const JsonReader rule = player[wire::MeasureRequest::regla];
    const uint32_t seed = seeds_[done_];
    if (rule.text() == "aleatoria") return random_policy(seed, seat);
    if (rule.text() == "busqueda") {
      return search_policy(
          seed, whole(player[wire::MeasureRequest::iteraciones], 1, limit::policy_iterations),
          seat);
    }
    ScriptPolicies* policies = policies_of(seat);
    if (policies == nullptr) rule.refuse(refusals::unknown_policy);
    return policies->begin(rule.text(), seed, match.state().settings, seat);
  }

  Json play_matches() {
    const JsonReader rule = request_[wire::MeasureRequest::regla];
    const bool by_bot = rule.text() == "bot";
    if (by_bot && !game_->bundle().bot_code) rule.refuse(refusals::no_bot);
    Json json;
    size_t unfinished = 0;
    size_t out_of_time = 0;
    for (; done_ < seeds_.size(); ++done_) {
      LiveMatch match = next_match();
      if (by_bot) {
        match.play_by_bot(next_hands());
      } else {
        require_turns(match);
        play_out(match, next_policy(request_, match),
                 whole(request_[wire::MeasureRequest::pasos], 1, limit::policy_steps));
      }
      json[wire::MeasureAnswer::victorias].push_back(match.won());
      if (match.state().outcome == Outcome::playing) ++unfinished;
      if (match.state().outcome == Outcome::time) ++out_of_time;
      keep_log();
    }
    json[wire::MeasureAnswer::sinTerminar] = unfinished;
    json[wire::MeasureAnswer::sinTiempo] = out_of_time;
    json[wire::MeasureAnswer::registro] = std::move(log_);
    return json;
  }

  Json play_duels() {
    const uint32_t steps = whole(request_[wire::MeasureRequest::pasos], 1, limit::policy_steps);
    Json json;
    for (; done_ < seeds_.size(); ++done_) {
      LiveMatch match = next_match();
      require_turns(match);
      const auto seating = [&](uint32_t seat, bool moves_first) {
        return next_policy(request_[wire::MeasureRequest::rivales].at(moves_first ? 0 : 1), match,
                           seat);
      };
      json[wire::MeasureAnswer::resultados].push_back(
          name_of(duel_result_names, play_duel(match, seating, steps)));
      keep_log();
    }
    json[wire::MeasureAnswer::registro] = std::move(log_);
    return json;
  }

  void keep_log() {
    for (std::optional<ScriptPolicies>& policies : policies_) {
      if (!policies) continue;
      for (const Log::Line& line : policies->take_log()) {
        log_.push_back("semilla " + std::to_string(seeds_[done_]) + ": " + line.text);
      }
    }
  }

  std::shared_ptr<Game> game_;
  JsonReader request_;
  const Heartbeat* heartbeat_;
  Start start_;
  std::vector<uint32_t> seeds_;
  size_t done_ = 0;
  std::array<std::optional<ScriptPolicies>, max_players> policies_;
  std::vector<std::string> played_;
  std::vector<std::string> log_;
};

}  // namespace

Json run_job(const std::shared_ptr<Game>& game, const JsonReader& request,
             const Heartbeat& heartbeat) {
  if (!game) throw Refusal(bad_request, refusals::no_game);
  return Job(game, request, heartbeat).run();
}

}  // namespace gg::playability
