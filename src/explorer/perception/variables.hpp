#pragma once

#include <optional>
#include <vector>

#include "explorer/keys.hpp"

namespace gg::explorer {

/// Where a variable comes from: a number of pieces, their places or looks, what a text says, or a
/// value of the script.
enum class Source : uint8_t { count, board, text, script };

/// A state, as its variables tell it. All are 0 where the search starts.
struct Summary {
  /// A key of the milestones: what input changes, and seldom, such as a key taken or a door open.
  Key stage = 0;
  /// How many such changes lead here, less those that go with defeat, and how many those are.
  int depth = 0;
  int harm = 0;
  /// Keys of all that input changes: among the pieces, and in the script.
  Key board = 0;
  Key script = 0;
};

/// All that can be read of a match, as a list of values. By watching how each one changes, it
/// learns which are clocks, which flicker, which mark progress and which are lives.
class Variables {
 public:
  using Index = uint32_t;

  /// With no `initial` value, it is the first that is set.
  [[nodiscard]] Index add(Source source, std::optional<double> initial = {});
  /// A variable that is not set between `open` and `close` has its initial value.
  void open();
  void set_number(Index index, double value);
  /// For a value that has no order, such as a hash.
  void set_token(Index index, Key token);
  /// `follows` says that this state comes from the one read before, with no jump between them.
  [[nodiscard]] Summary close(bool follows);

  /// A key for each value that the last state changed to, but for those of clocks.
  [[nodiscard]] const std::vector<Key>& changes() const { return changes_; }
  /// The last changes came with a defeat.
  void blame();
  [[nodiscard]] std::vector<double> values() const;
  /// Learns from the `values` of a state, and of those that different inputs led to from it.
  void compare(const std::vector<double>& start, const std::vector<std::vector<double>>& ends);
  /// What changed more than once since the last jump did so with no input.
  void note_idleness();
  /// Whether it only ever grows, and without end, as a count of moves or a history does.
  [[nodiscard]] bool is_tally(Index index) const { return list_[index].is_tally(); }

 private:
  struct Variable {
    Source source = Source::script;
    bool is_set = false;
    bool is_token = false;
    bool is_fraction = false;
    bool rose = false;
    bool fell = false;
    double initial = 0;
    double value = 0;
    double previous = 0;
    /// For each value, the fewest changes that were seen to lead to it, while the values are few.
    std::vector<std::pair<double, int>> depths;
    int depth = 0;
    /// Trials in which it changed alike whatever the input, and those in which input mattered.
    uint32_t alike = 0;
    uint32_t unlike = 0;
    /// Runs in which it changed, and those in which it changed again.
    uint32_t stirred = 0;
    uint32_t stirred_again = 0;
    uint32_t last_run = 0;
    uint32_t changes_in_run = 0;
    uint32_t defeats = 0;

    [[nodiscard]] bool is_clock() const { return alike > 8 * unlike; }
    [[nodiscard]] bool is_wide() const;
    [[nodiscard]] bool is_one_way() const { return !is_token && rose != fell; }
    [[nodiscard]] bool is_tally() const { return is_one_way() && is_wide() && rose; }
    [[nodiscard]] bool is_milestone() const;
    void find_depth(bool follows);
  };

  void note_change(Index index);

  std::vector<Variable> list_;
  std::vector<Index> changed_;
  std::vector<Key> changes_;
  uint32_t run_ = 0;
  uint32_t defeats_ = 0;
};

}  // namespace gg::explorer
