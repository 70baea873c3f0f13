#include "match/requests/report.hpp"

#include "base/hash.hpp"
#include "base/reason_json.hpp"
#include "match/fingerprint/fingerprint.hpp"
#include "script/values/digest.hpp"
#include "world/text/phrase.hpp"

namespace gg {
namespace {

/// A fatal exit leaves no room to write one.
std::optional<Reason> fatal_reason(FaultCode code) {
  switch (code) {
    case FaultCode::operations: return faults::operations;
    case FaultCode::memory: return faults::memory;
    case FaultCode::contacts: return Reason(faults::contacts, {{"maximo", limit::contacts}});
    default: return {};
  }
}

}  // namespace

// The parser refuses a lone surrogate, which a script may publish, so its escape becomes U+FFFD.
Json published_json(const String& text) {
  std::string clean(text);
  for (size_t at = 0; (at = clean.find('\\', at)) != std::string::npos; at += 2) {
    // JSON.stringify escapes only those that have no pair.
    if (clean.compare(at, 3, "\\ud") == 0) clean.replace(at + 2, 4, "fffd");
  }
  return JsonReader::open(clean, "un valor del juego").tree();
}

Json phrase_json(std::string_view phrase) {
  Json json;
  phrase::each(phrase, [&](std::string_view language, std::string_view words) {
    // As it will read once written, with any lone surrogate replaced.
    (language.empty() ? json : json[std::string(language)]) =
        Json::parse(json_text(std::string(words)));
  });
  return json;
}

Json seats_json(uint32_t bits) {
  Json list = Json::array();
  for (uint32_t seat = 0; seat < max_players; ++seat) {
    if (((bits >> seat) & 1) != 0) list.push_back(seat + 1);
  }
  return list;
}

Json fault_json(const Fault& fault) {
  Json json;
  if (!fault) return json;
  json[wire::Fallo::codigo] = name_of(fault_names, fault.code);
  json[wire::Fallo::mensaje] = std::string(fault.message);
  json[wire::Fallo::cuadro] = fault.frame;
  json[wire::Fallo::pila] = std::string(fault.stack);
  if (const std::optional<Reason> reason = fatal_reason(fault.code)) {
    add_reason(json, *reason);
  } else if (!fault.reason.empty()) {
    json.update(Json::parse(std::string(fault.reason)));
  }
  return json;
}

Json bot_fault_json(const Match& match) {
  return match.bot() ? fault_json(match.bot()->fault()) : Json();
}

Json scoreboard_json(const Simulation& simulation) {
  const State& state = simulation.state();
  Json json;
  json[wire::Marcador::resultado] =
      simulation.over() ? Json(name_of(outcome_names, state.outcome)) : Json();
  json[wire::Marcador::puntaje] = json_number(state.score);
  json[wire::Marcador::cuadros] = state.frame;
  json[wire::Marcador::segundos] =
      json_number(static_cast<double>(state.frame) / frames_per_second);
  json[wire::Marcador::huella] = to_hex(state.fingerprint);
  json[wire::Marcador::datos] = Json::object();
  for (const Published& entry : state.published) {
    if (!entry.reported) continue;
    // As the key will read once written, with any lone surrogate replaced.
    const Json key = Json::parse(json_text(std::string(entry.key)));
    json[wire::Marcador::datos][key.get<std::string>()] = published_json(entry.json);
  }
  if (simulation.fault()) {
    json[wire::Marcador::error] = fault_json(simulation.fault());
    return json;
  }
  if (state.winners != 0) json[wire::Marcador::ganadores] = seats_json(state.winners);
  if (!state.ending_reason.empty()) json[wire::Marcador::motivo] = phrase_json(state.ending_reason);
  return json;
}

Json measures_json(const Match& match) {
  const Simulation& simulation = match.simulation();
  Json json;
  json[wire::Medidas::ms] = match.timings().total;
  json[wire::Medidas::scriptMs] = match.timings().script;
  json[wire::Medidas::scriptMaxMs] = match.timings().longest_script;
  json[wire::Medidas::piezas] = match.state().world.peak_pieces();
  json[wire::Medidas::usoOperaciones] = std::min(1.0, simulation.room().budget.peak());
  json[wire::Medidas::usoMemoria] = simulation.peak_memory();
  return json;
}

Json expectation_json(const Match& match) {
  Json json;
  if (!match.bot() || !match.bot()->expectation()) return json;
  const Expectation& expectation = *match.bot()->expectation();
  for (size_t i = 0; i < outcome_names.size(); ++i) {
    if (((expectation.outcomes >> i) & 1) != 0)
      json[wire::Expectativa::resultados].push_back(outcome_names[i]);
  }
  json[wire::Expectativa::puntajeMinimo] =
      expectation.least_score ? json_number(*expectation.least_score) : Json();
  json[wire::Expectativa::aprobadas] = json_number(expectation.passing_share);
  return json;
}

Json log_json(const std::deque<Log::Line>& lines) {
  Json list = Json::array();
  for (const Log::Line& line : lines) {
    Json& json = list.emplace_back();
    json[wire::LineaDeRegistro::cuadro] = line.frame;
    json[wire::LineaDeRegistro::nivel] = line.level;
    json[wire::LineaDeRegistro::origen] = line.origin;
    json[wire::LineaDeRegistro::texto] = line.text;
  }
  return list;
}

Json tape_check_json(const Match& match) {
  Json json;
  json[wire::Comprobacion::comprobadas] = 0;
  json[wire::Comprobacion::total] = 0;
  json[wire::Comprobacion::primerFallo] = nullptr;
  if (!match.tape()) return json;
  const Tape& tape = *match.tape();
  const Recording& recording = tape.recording();
  // The checkpoints up to a frame and, at the last one, the claimed result.
  const auto count = [&](Frame frame) {
    return std::min<size_t>(frame / recording.interval, recording.checkpoints.size()) +
           (frame == recording.frames ? 1 : 0);
  };
  json[wire::Comprobacion::comprobadas] = count(tape.reached());
  json[wire::Comprobacion::total] = count(recording.frames);
  if (tape.first_difference()) {
    json[wire::Comprobacion::primerFallo] = *tape.first_difference();
  } else if (match.state().frame == recording.frames && !tape.ends_without_verdict() &&
             false_claim(JsonReader::open(recording.claim), scoreboard_json(match.simulation())) !=
                 nullptr) {
    // The fingerprint covers the true result, not the one that the file claims beside it.
    json[wire::Comprobacion::primerFallo] = recording.frames;
  }
  return json;
}

const char* false_claim(const JsonReader& claim, const Json& actual) {
  const auto same = [](const std::optional<JsonReader>& claimed, const Json& value) {
    return claimed ? claimed->equals(value) : value.is_null();
  };
  using Keys = wire::Marcador;
  for (const char* key : {Keys::resultado, Keys::puntaje, Keys::segundos, Keys::datos,
                          Keys::ganadores, Keys::motivo}) {
    if (!same(claim.find(key), actual.value(key, Json()))) return key;
  }
  const Json code = actual.contains(wire::Marcador::error)
                        ? actual[wire::Marcador::error][wire::Fallo::codigo]
                        : Json();
  return same(claimed_fault(claim), code) ? nullptr : "error";
}

Json fields_json(const Simulation& simulation) { return list_fields(simulation.room()); }

Json script_json(const Simulation& simulation) {
  Json json;
  json[wire::ScriptState::operaciones] = simulation.room().budget.total();
  json[wire::ScriptState::paginas] = Json::array();
  for (const uint64_t page : digest_values(simulation.room())) {
    json[wire::ScriptState::paginas].push_back(to_hex(page));
  }
  return json;
}

Json variables_json(const Simulation& simulation, uint32_t page) {
  Json list = Json::array();
  for (const auto& [name, value] : list_values(simulation.room(), page)) {
    list.push_back(Json::array({name, value}));
  }
  return list;
}

std::string recording_text(Recording recording, const Simulation& simulation) {
  Json claim = scoreboard_json(simulation);
  if (simulation.fault()) {
    // Places in the bundle depend on the bundler, and the game's identity does not.
    claim[wire::Marcador::error][wire::Fallo::pila] = "";
    for (const char* key : {wire::Fallo::motivo, wire::Fallo::valores})
      claim[wire::Marcador::error].erase(key);
  }
  recording.claim = json_text(claim);
  return write_recording(recording, simulation.bundle());
}

}  // namespace gg
