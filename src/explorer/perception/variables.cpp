#include "explorer/perception/variables.hpp"

namespace gg::explorer {
namespace {

/// A variable with more values than this is no milestone.
constexpr size_t few_values = 40;
constexpr size_t most_changes = 24;

/// Whole numbers stay apart up to 64, and then share ever wider ranges.
uint64_t range_of(double value) {
  const int64_t doublings = magnitude_of(value, 64);
  const double width = static_cast<double>(uint64_t{1} << std::abs(doublings));
  return key_of(doublings, step_of(value, doublings == 0 ? 1 : 4 * width));
}

}  // namespace

bool Variables::Variable::is_wide() const { return depths.size() > few_values; }

bool Variables::Variable::is_milestone() const {
  if (is_clock() || is_fraction) return false;
  if (source == Source::count && !rose) return true;
  const bool flickers = stirred_again >= 3 && 8 * stirred_again > stirred;
  return !is_wide() && (is_one_way() || !flickers);
}

void Variables::Variable::find_depth(bool follows) {
  if (source == Source::count && value < initial) {
    depth = static_cast<int>(initial - value);
    return;
  }
  if (is_wide()) return;
  const int reached = follows ? depth + 1 : 1;
  auto known = std::ranges::find(depths, value, &std::pair<double, int>::first);
  if (known == depths.end()) known = depths.emplace(depths.end(), value, reached);
  if (follows) known->second = std::min(known->second, reached);
  depth = known->second;
}

Variables::Index Variables::add(Source source, std::optional<double> initial) {
  list_.push_back({.source = source});
  const auto index = static_cast<Index>(list_.size() - 1);
  if (initial) set_number(index, *initial);
  return index;
}

void Variables::open() {
  for (Variable& variable : list_) variable.value = variable.initial;
}

void Variables::set_number(Index index, double value) {
  Variable& variable = list_[index];
  variable.value = value == value ? value : -1e300;
  if (std::exchange(variable.is_set, true)) return;
  variable.initial = variable.previous = variable.value;
  variable.depths = {{variable.value, 0}};
}

void Variables::set_token(Index index, Key token) {
  list_[index].is_token = true;
  set_number(index, static_cast<double>(token >> 12));
}

void Variables::note_change(Index index) {
  Variable& variable = list_[index];
  (variable.value > variable.previous ? variable.rose : variable.fell) = true;
  variable.is_fraction = variable.is_fraction || variable.value != std::floor(variable.value);
  if (std::exchange(variable.last_run, run_) != run_) variable.changes_in_run = 0;
  ++variable.changes_in_run;
  if (variable.changes_in_run == 1) ++variable.stirred;
  if (variable.changes_in_run == 2) ++variable.stirred_again;
  changed_.push_back(index);
  if (variable.is_clock() || changes_.size() >= most_changes) return;
  if (!variable.is_token) {
    changes_.push_back(key_of(index, range_of(variable.value)));
  } else if (!variable.is_wide()) {
    changes_.push_back(key_of(index, bits_of(variable.value)));
  }
}

Summary Variables::close(bool follows) {
  if (!follows) ++run_;
  changed_.clear();
  changes_.clear();
  Summary summary;
  for (Index index = 0; index < list_.size(); ++index) {
    Variable& variable = list_[index];
    if (variable.value != variable.previous) {
      variable.find_depth(follows);
      if (follows) note_change(index);
      variable.previous = variable.value;
    }
    if (variable.value == variable.initial || variable.is_clock()) continue;
    const Key key = key_of(index, bits_of(variable.value));
    const bool is_milestone = variable.is_milestone();
    if (is_milestone) {
      const bool harms = variable.defeats >= 2 && 4 * variable.defeats >= defeats_;
      summary.stage += key;
      summary.depth += harms ? -variable.depth : variable.depth;
      summary.harm += harms ? variable.depth : 0;
    }
    if (variable.source == Source::script) {
      if (!variable.is_fraction && !variable.is_tally()) summary.script += key;
    } else if (variable.source != Source::text || is_milestone) {
      summary.board += key;
    }
  }
  return summary;
}

void Variables::blame() {
  ++defeats_;
  for (const Index index : changed_) {
    // What a last, fatal move changes among the pieces is not what was lost.
    if (list_[index].is_one_way()) ++list_[index].defeats;
  }
}

std::vector<double> Variables::values() const {
  std::vector<double> values;
  values.reserve(list_.size());
  for (const Variable& variable : list_) values.push_back(variable.value);
  return values;
}

void Variables::compare(const std::vector<double>& start,
                        const std::vector<std::vector<double>>& ends) {
  if (ends.size() < 2) return;
  for (size_t index = 0; index < start.size(); ++index) {
    const double first = ends.front()[index];
    if (std::ranges::any_of(ends, [&](const auto& end) { return end[index] != first; })) {
      ++list_[index].unlike;
    } else if (first != start[index]) {
      ++list_[index].alike;
    }
  }
}

void Variables::note_idleness() {
  for (Variable& variable : list_) {
    if (variable.last_run == run_ && variable.changes_in_run > 1) variable.alike += 9;
  }
}

}  // namespace gg::explorer
