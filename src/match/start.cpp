#include "match/start.hpp"

#include "base/json_shape.hpp"
#include "match/refusals.hpp"
#include "world/slips.hpp"

namespace gg {

Start read_start(const JsonReader& source) {
  Start start;
  if (const auto seed = source.find(wire::OpcionesDePartida::semilla)) {
    start.seed = static_cast<uint32_t>(seed->integer(0, UINT32_MAX));
  }
  if (const auto name = source.find(wire::OpcionesDePartida::dificultad)) {
    const std::optional<size_t> difficulty = index_of(difficulty_names, name->text());
    if (!difficulty) name->refuse(refusals::unknown_difficulty);
    start.difficulty = static_cast<Difficulty>(*difficulty);
  }
  if (const auto saved = source.find(wire::OpcionesDePartida::guardado)) {
    // Each value takes a byte at least.
    const bool crowded = saved->values() > limit::json_bytes;
    if (!crowded) start.saved = saved->tree();
    const std::string text = json_text(start.saved);
    if (crowded || text.size() > limit::json_bytes) saved->refuse(slip::json_too_large);
    if (const auto problem = json_shape_problem(text, limit::json_depth)) saved->refuse(*problem);
  }
  if (const auto overrides = source.find(wire::OpcionesDePartida::ajustes);
      overrides && !overrides->keys().empty()) {
    start.overrides = overrides->source();
  }
  if (const auto players = source.find(wire::OpcionesDePartida::jugadores)) {
    start.seats = Seats::of((15U << players->integer(1, max_players)) & 15);
  }
  return start;
}

}  // namespace gg
