#pragma once

#include <fstream>
#include <sstream>

#include "support/scripted.hpp"

// For the tests of what the world's work costs.

namespace gg::test {

inline std::string fixture(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(GG_SOURCE_DIR "/tests/fixtures/" + path).rdbuf();
  return text.str();
}

/// Only for a test that is about an old edition.
inline std::shared_ptr<Game> game_under(int rules, const std::string& script) {
  Json bundle = Json::parse(bundle_text(script));
  bundle["manifiesto"]["reglas"] = rules;
  return std::make_shared<Game>(json_text(bundle));
}

/// Plays some frames, and gives the operations that they took.
inline int64_t play_frames(Match& match, Frame frames) {
  const int64_t before = match.simulation().room().budget.total();
  for (Frame i = 0; i < frames; ++i) match.step();
  return match.simulation().room().budget.total() - before;
}

/// What some frames log, lines joined by " | ", and then the code of any fault.
inline std::string log_under(int rules, const std::string& script, Frame frames) {
  Match match(game_under(rules, script), {});
  play_frames(match, frames);
  std::string text;
  const auto add = [&](const std::string& line) { text += (text.empty() ? "" : " | ") + line; };
  for (const Log::Line& line : match.take_log()) add(line.text);
  if (const Fault& fault = match.simulation().room().fault) add(name_of(fault_names, fault.code));
  return text;
}

inline std::string log_of(const std::string& script, Frame frames) {
  return log_under(Edition::newest, script, frames);
}

}  // namespace gg::test
