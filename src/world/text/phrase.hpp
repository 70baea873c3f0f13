#pragma once

#include <string_view>

// A text for people, which may come in several languages. It is held as one string: the plain text
// or else, for each language, a mark, its code, a mark and its words. The match never learns which
// of them a page shows.

namespace gg::phrase {

/// No byte of UTF-8.
inline constexpr char mark = '\xff';

[[nodiscard]] inline bool translated(std::string_view phrase) { return phrase.starts_with(mark); }

/// Calls `visit(language, words)` for each. A plain text has the language "".
template <class Visit>
void each(std::string_view phrase, Visit visit) {
  if (!translated(phrase)) return visit(std::string_view(), phrase);
  const auto next = [&] {
    const std::string_view part = phrase.substr(1, phrase.find(mark, 1) - 1);
    phrase.remove_prefix(1 + part.size());
    return part;
  };
  while (!phrase.empty()) {
    const std::string_view language = next();
    visit(language, next());
  }
}

[[nodiscard]] inline std::string_view first(std::string_view phrase) {
  if (!translated(phrase)) return phrase;
  phrase.remove_prefix(phrase.find(mark, 1) + 1);
  return phrase.substr(0, phrase.find(mark));
}

}  // namespace gg::phrase
