#pragma once

#include "match/match.hpp"

namespace gg {

// A match in the JSON shapes of runtime/host/contract/types.ts.

/// `Marcador`.
[[nodiscard]] Json scoreboard_json(const Simulation& simulation);
/// `Fallo`, or null.
[[nodiscard]] Json fault_json(const Fault& fault);
[[nodiscard]] Json bot_fault_json(const Match& match);
/// `Medidas`.
[[nodiscard]] Json measures_json(const Match& match);
/// `Expectativa`, or null.
[[nodiscard]] Json expectation_json(const Match& match);
/// `LineaDeRegistro[]`.
[[nodiscard]] Json log_json(const std::deque<Log::Line>& lines);
/// `Comprobacion`.
[[nodiscard]] Json tape_check_json(const Match& match);
/// `Campo[]`.
[[nodiscard]] Json fields_json(const Simulation& simulation);
/// `ScriptState`.
[[nodiscard]] Json script_json(const Simulation& simulation);
/// `Campo[]`: one page of the script's values.
[[nodiscard]] Json variables_json(const Simulation& simulation, uint32_t page);
/// The text of a recording that leads to where `simulation` stands, which becomes its claim.
[[nodiscard]] std::string recording_text(Recording recording, const Simulation& simulation);
[[nodiscard]] inline std::string recording_text(const Match& match) {
  return recording_text(match.recording(), match.simulation());
}

/// The first key in which a claimed `Marcador` differs from the actual one, or null.
[[nodiscard]] const char* false_claim(const JsonReader& claim, const Json& actual);
/// `Frase`: a text, or an object with one for each language.
[[nodiscard]] Json phrase_json(std::string_view phrase);
/// The numbers of the seats whose bits are set.
[[nodiscard]] Json seats_json(uint32_t bits);
/// JSON text that a script published.
[[nodiscard]] Json published_json(const String& text);

}  // namespace gg
