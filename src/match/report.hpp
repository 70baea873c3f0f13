#pragma once

#include "match/match.hpp"

namespace gg {

// A match in the JSON shapes of runtime/host/contract/types.ts.

/// `Marcador`.
[[nodiscard]] Json scoreboard_json(const Match& match);
/// `Fallo`, or null.
[[nodiscard]] Json fault_json(const Fault& fault);
[[nodiscard]] Json bot_fault_json(const Match& match);
/// `Medidas`.
[[nodiscard]] Json measures_json(const Match& match);
/// `Expectativa`, or null.
[[nodiscard]] Json expectation_json(const Match& match);
/// Takes the lines logged since the last call.
[[nodiscard]] Json take_log_json(Match& match);
/// `Comprobacion`.
[[nodiscard]] Json tape_check_json(const Match& match);
/// `Campo[]`.
[[nodiscard]] Json fields_json(const Match& match);
[[nodiscard]] std::string recording_text(const Match& match);

/// The first key in which a claimed `Marcador` differs from the actual one, or null.
[[nodiscard]] const char* false_claim(const JsonReader& claim, const Json& actual);
/// JSON text that a script published.
[[nodiscard]] Json published_json(const String& text);

}  // namespace gg
