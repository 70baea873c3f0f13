#include "match/requests/profile_json.hpp"

#include <array>

namespace gg {

Json profile_json(const Profile& profile, const compiler::Compiler& compiler) {
  constexpr std::array kind_names{"script", "lenguaje", "api", "motor"};
  constexpr std::array obstacle_names{"",       "fria",   "eval",      "finally", "espera",
                                      "rareza", "grande", "inestable", "limite",  "apagado"};
  static_assert(obstacle_names.size() == static_cast<size_t>(compiler::Obstacle::host) + 1);
  Json calls = Json::array();
  for (const auto& [parent, kind, name, start, number] : profile.calls) {
    calls.push_back(Json::array(
        {parent, kind_names[static_cast<size_t>(kind)], name, start.line, start.column}));
    if (kind != Profile::Kind::script) continue;
    const auto obstacle = static_cast<size_t>(compiler.obstacle_of(number));
    if (obstacle != 0) calls.back().push_back(obstacle_names[obstacle]);
  }
  Json samples = Json::array();
  for (const auto& [call, place, ticks] : profile.samples) {
    for (const int64_t number : std::array<int64_t, 4>{call, place.line, place.column, ticks}) {
      samples.push_back(number);
    }
  }
  Json json;
  json[wire::SampledProfile::cuadros] = profile.frames;
  json[wire::SampledProfile::microsegundosPorTic] = Profile::tick_microseconds;
  json[wire::SampledProfile::llamadas] = std::move(calls);
  json[wire::SampledProfile::muestras] = std::move(samples);
  return json;
}

}  // namespace gg
