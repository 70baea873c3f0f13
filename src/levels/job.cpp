#include "levels/job.hpp"

#include "levels/format/level_json.hpp"
#include "levels/format/level_text.hpp"
#include "levels/planning/genetic.hpp"
#include "levels/refusals.hpp"
#include "levels/report.hpp"

namespace gg::levels {
namespace {

class HeartbeatMeter final : public Meter {
 public:
  explicit HeartbeatMeter(const Heartbeat& heartbeat) : heartbeat_(heartbeat) {}

  void charge(Operations work) override {
    since_beat_ += work.count();
    if (since_beat_ >= operations_per_beat) advance(done_, total_);
  }

  void advance(int done, int total) {
    done_ = done;
    total_ = total;
    since_beat_ = 0;
    if (heartbeat_) heartbeat_(done, total);
  }

 private:
  static constexpr int64_t operations_per_beat = 8'000'000;

  const Heartbeat& heartbeat_;
  int64_t since_beat_ = 0;
  int done_ = 0;
  int total_ = 1;
};

ReportOptions report_options(const JsonReader& request) {
  ReportOptions options;
  options.robustness = !request.flag(wire::ValidateRequest::sinRobustez);
  if (const auto budget = request.find(wire::ValidateRequest::presupuesto)) {
    options.budget = static_cast<int>(budget->integer(1, limit::level_states));
  }
  return options;
}

Json generate_job(const JsonReader& request, HeartbeatMeter& meter) {
  Recipe recipe = read_recipe(request[wire::GenerateRequest::receta]);
  if (const auto genetic = request.find(wire::GenerateRequest::genetico)) {
    GeneticOptions options;
    if (const auto size = genetic->find(wire::Evolution::poblacion)) {
      options.population = whole_knob("poblacion", size->number(), 4, 200);
    }
    if (const auto rounds = genetic->find(wire::Evolution::generaciones)) {
      options.generations = whole_knob("generaciones", rounds->number(), 1, 200);
    }
    const int total = options.population * options.generations;
    recipe.tuning = evolve(recipe, options, meter, [&](int done) { meter.advance(done, total); });
  }
  Generated generated = generate(recipe, geometry_of(recipe.size), meter);
  Json level = Json::parse(level_text(recipe, generated));
  Json answer = report(generated.level, &recipe,
                       {.robustness = !request.flag(wire::GenerateRequest::sinRobustez)}, meter);
  level[wire::GenerateAnswer::metricas] = answer[wire::GenerateAnswer::metricas];
  answer.erase(wire::GenerateAnswer::testigo);
  answer[wire::GenerateAnswer::intentos] = generated.attempts;
  answer[wire::GenerateAnswer::nivel] = std::move(level);
  return answer;
}

Json verify_job(const JsonReader& request, Meter& meter) {
  const JsonReader document = request[wire::ValidateRequest::nivel];
  Level level = read_level(document);
  const std::optional<Recipe> recipe = read_origin(document, level);
  return report(level, recipe ? &*recipe : nullptr, report_options(request), meter);
}

}  // namespace

Json run_job(const JsonReader& request, const Heartbeat& heartbeat) {
  HeartbeatMeter meter(heartbeat);
  const std::string action = request[wire::GenerateRequest::accion].text();
  if (action == "generar") return Arena::scratch([&] { return generate_job(request, meter); });
  if (action == "verificar") return Arena::scratch([&] { return verify_job(request, meter); });
  request[wire::GenerateRequest::accion].refuse(refusals::unknown_action);
}

}  // namespace gg::levels
