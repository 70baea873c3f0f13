#include "match/start.hpp"

#include "base/hash.hpp"
#include "base/json_shape.hpp"
#include "match/refusals.hpp"
#include "world/slips.hpp"

namespace gg {
namespace {

constexpr size_t word_digits = 16;

Random::State read_key(const JsonReader& source) {
  const std::string text = source.text();
  Random::State key{};
  if (text.size() != key.size() * word_digits) source.refuse(refusals::bad_key);
  for (size_t i = 0; i < key.size(); ++i) {
    const auto word = from_hex(std::string_view(text).substr(i * word_digits, word_digits));
    if (!word) source.refuse(refusals::bad_key);
    key[i] = *word;
  }
  return key;
}

std::vector<std::string> read_names(const JsonReader& source) {
  const auto refuse = [&] {
    source.refuse(
        Reason(refusals::bad_names, {{"nombres", max_players}, {"bytes", limit::name_bytes}}));
  };
  if (source.size() > max_players) refuse();
  std::vector<std::string> names;
  for (size_t seat = 0; seat < source.size(); ++seat) {
    if (names.emplace_back(source.at(seat).text()).size() > limit::name_bytes) refuse();
  }
  return names;
}

}  // namespace

std::string key_text(const Random::State& key) {
  std::string text;
  for (const uint64_t word : key) text += to_hex(word);
  return text;
}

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
  if (const auto key = source.find(wire::OpcionesDePartida::clave)) start.key = read_key(*key);
  if (const auto names = source.find(wire::OpcionesDePartida::nombres)) {
    start.names = read_names(*names);
  }
  return start;
}

}  // namespace gg
