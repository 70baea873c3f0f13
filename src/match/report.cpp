#include "match/report.hpp"

#include "base/hash.hpp"
#include "match/fingerprint.hpp"

namespace gg {
namespace {

/// A fatal exit leaves no room to write a message.
std::string message_of(const Fault& fault) {
  switch (fault.code) {
    case FaultCode::operations:
      return "el script paso del limite de operaciones de un cuadro. Busca un bucle sin fin, o "
             "reparte el trabajo entre varios cuadros";
    case FaultCode::memory:
      return "la partida paso del limite de memoria. Busca una lista o un texto que crezca sin fin";
    case FaultCode::contacts:
      return "hay mas de " + std::to_string(limit::contacts) +
             " pares de cuerpos en contacto o muy cerca. No crees tantos en el mismo lugar";
    default: return std::string(fault.message);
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

Json fault_json(const Fault& fault) {
  Json json;
  if (!fault) return json;
  json["codigo"] = name_of(fault_names, fault.code);
  json["mensaje"] = message_of(fault);
  json["cuadro"] = fault.frame;
  json["pila"] = std::string(fault.stack);
  return json;
}

Json bot_fault_json(const Match& match) {
  return match.pilot() == nullptr ? Json() : fault_json(match.pilot()->room.fault);
}

Json scoreboard_json(const Match& match) {
  const State& state = match.state();
  Json json;
  json["resultado"] = match.over() ? Json(name_of(outcome_names, state.outcome)) : Json();
  json["puntaje"] = json_number(state.score);
  json["cuadros"] = state.frame;
  json["segundos"] = json_number(static_cast<double>(state.frame) / frames_per_second);
  json["huella"] = to_hex(state.fingerprint);
  json["datos"] = Json::object();
  for (const Published& entry : state.published) {
    if (!entry.reported) continue;
    // As the key will read once written, with any lone surrogate replaced.
    const Json key = Json::parse(json_text(std::string(entry.key)));
    json["datos"][key.get<std::string>()] = published_json(entry.json);
  }
  if (match.room().fault) json["error"] = fault_json(match.room().fault);
  return json;
}

Json measures_json(const Match& match) {
  Json json;
  json["ms"] = match.timings().total;
  json["scriptMs"] = match.timings().script;
  json["scriptMaxMs"] = match.timings().longest_script;
  json["piezas"] = match.state().world.peak_pieces();
  json["usoOperaciones"] = std::min(1.0, match.room().peak_operations);
  json["usoMemoria"] = match.peak_memory();
  return json;
}

Json expectation_json(const Match& match) {
  Json json;
  const Pilot* pilot = match.pilot();
  if (pilot == nullptr || !pilot->expectation) return json;
  const Expectation& expectation = *pilot->expectation;
  for (size_t i = 0; i < outcome_names.size(); ++i) {
    if (((expectation.outcomes >> i) & 1) != 0) json["resultados"].push_back(outcome_names[i]);
  }
  json["puntajeMinimo"] = expectation.least_score ? json_number(*expectation.least_score) : Json();
  json["aprobadas"] = json_number(expectation.passing_share);
  return json;
}

Json take_log_json(Match& match) {
  Json lines = Json::array();
  for (Log::Line& line : match.take_log()) {
    Json& json = lines.emplace_back();
    json["cuadro"] = line.frame;
    json["nivel"] = line.level;
    json["origen"] = line.origin;
    json["texto"] = std::move(line.text);
  }
  return lines;
}

Json tape_check_json(const Match& match) {
  const Recording* tape = match.setup().tape.get();
  const TapeCheck& check = match.tape_check();
  // The checkpoints up to a frame and, at the last one, the claimed result.
  const auto count = [&](Frame frame) -> size_t {
    if (tape == nullptr) return 0;
    return std::min<size_t>(frame / tape->interval, tape->checkpoints.size()) +
           (frame == tape->frames ? 1 : 0);
  };
  Json json;
  json["comprobadas"] = count(check.reached);
  json["total"] = count(tape == nullptr ? 0 : tape->frames);
  json["primerFallo"] = check.first_difference ? Json(*check.first_difference) : Json();
  // The fingerprint covers the true result, not the one that the file claims beside it.
  if (tape != nullptr && match.state().frame == tape->frames && !check.first_difference &&
      false_claim(JsonReader::open(tape->claim), scoreboard_json(match)) != nullptr) {
    json["primerFallo"] = tape->frames;
  }
  return json;
}

const char* false_claim(const JsonReader& claim, const Json& actual) {
  const auto same = [](const std::optional<JsonReader>& claimed, const Json& value) {
    return claimed ? claimed->equals(value) : value.is_null();
  };
  for (const char* key : {"resultado", "puntaje", "segundos", "datos"}) {
    if (!same(claim.find(key), actual[key])) return key;
  }
  std::optional<JsonReader> code = claim.find("error");
  if (code && code->is_object()) code = code->find("codigo");
  return same(code, actual.contains("error") ? actual["error"]["codigo"] : Json()) ? nullptr
                                                                                   : "error";
}

Json fields_json(const Match& match) { return list_fields(match.state(), match.room().fault); }

std::string recording_text(const Match& match) {
  Recording recording = match.recording();
  Json claim = scoreboard_json(match);
  // Places in the bundle depend on the bundler, and the game's identity does not.
  if (match.room().fault) claim["error"]["pila"] = "";
  recording.claim = json_text(claim);
  return write_recording(recording, match.bundle());
}

}  // namespace gg
