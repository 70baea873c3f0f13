#pragma once

#include <unordered_map>
#include <vector>

#include "base/json.hpp"
#include "explorer/perception/variables.hpp"
#include "world/state.hpp"

namespace gg::explorer {

/// Its name, or else its first tag. It may have neither.
[[nodiscard]] std::string_view label_of(const Piece& piece);
/// A power of two near a twenty-fourth of the width of the view, in a space's own unit.
[[nodiscard]] double grain_of(const State& state, Space space);
/// The same or less, for a piece that is smaller than that.
[[nodiscard]] double grain_of(const Piece& piece, double of_space);
/// A coordinate, for a report.
[[nodiscard]] Json rounded(double value);

/// Pieces that look and behave alike, such as all the coins. A sort is the same in every match
/// tried, whatever ids its members have there, and which member is where does not count.
struct Sort {
  /// In the state last read, in order of creation.
  std::vector<const Piece*> members;
  /// How many there are, where they are, and how they look.
  Variables::Index count = 0;
  Variables::Index layout = 0;
  Variables::Index look = 0;
};

class Sorts {
 public:
  explicit Sorts(Variables& variables) : variables_(&variables) {}

  /// Sorts the pieces of a state, and sets the variables of every sort.
  void read(const State& state);
  /// New sorts go at the end.
  [[nodiscard]] const std::vector<Sort>& all() const { return sorts_; }

 private:
  Sort& sort_of(const Piece& piece);

  Variables* variables_;
  std::vector<Sort> sorts_;
  std::unordered_map<Key, uint32_t> numbers_;
  bool is_first_ = true;
};

}  // namespace gg::explorer
