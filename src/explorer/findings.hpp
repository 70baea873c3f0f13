#pragma once

#include <deque>
#include <optional>
#include <string>

#include "explorer/moment.hpp"
#include "explorer/perception/senses.hpp"
#include "explorer/walker.hpp"

namespace gg::explorer {

/// A moment that the author should see.
struct Finding {
  enum class Kind : uint8_t { win, fault, astray, in_wall, stuck };

  Kind kind = Kind::win;
  /// Tells it from the others of its kind: for a fault, its place in the code.
  std::string name;
  Trail trail;
  /// Its entry in the report. Null until its trail has been shortened.
  Json report;
};

/// Opens the name of a fault that is a broken condition of the author's.
inline constexpr std::string_view broken_prefix = "siempre ";

/// The same for all the faults of one place in the code. Empty if the match has none.
[[nodiscard]] std::string fault_name(const Walker& walker);

class Findings {
 public:
  /// Keeps the first of each kind and name, within a limit, and any that is much sooner. A win is
  /// replaced only by one in fewer turn actions.
  void add(Finding::Kind kind, const std::string& name, const Trail& trail);
  [[nodiscard]] bool has(Finding::Kind kind, const std::string& name) const;
  [[nodiscard]] size_t count(Finding::Kind kind) const;
  /// Null if there is none.
  [[nodiscard]] const Finding* win() const;

  std::deque<Finding> list;
  /// Where the highest score was first met.
  Trail best;
  double best_score = 0;
  /// Moments in which a game of turns offered no move.
  std::vector<Trail> silences;
};

}  // namespace gg::explorer
