#pragma once

#include <map>

#include "explorer/perception/geometry.hpp"
#include "explorer/perception/script_values.hpp"
#include "explorer/perception/sorts.hpp"

namespace gg::explorer {

/// The piece that input moves most, in one state.
struct Avatar {
  /// It is good until the match next changes.
  const Piece* piece = nullptr;
  uint32_t sort = 0;
  /// The side of the squares by which its places are told apart.
  double grain = 1;
  Point at;
  /// In squares: where it is, as far as a little outside the level, and its speed each second.
  Point square;
  Point velocity;
  /// Whether it is outside the level, and whether well outside.
  bool is_outside = false;
  bool is_astray = false;
};

struct Reading : Summary {
  std::optional<Avatar> avatar;

  /// A key of the avatar's place, in squares of so many grains. 0 if there is none.
  [[nodiscard]] Key place(double grains = 1) const;
  [[nodiscard]] Key staged_place() const { return mix(stage, place()); }
};

/// What one input led to, in a trial of several from the same state.
struct Outlook {
  std::vector<double> values;
  /// Of the first members of each sort.
  std::vector<std::vector<Point>> positions;
};

/// Reads any game's state, with no word from its author.
class Senses {
 public:
  /// `frames` is how many have passed since the state read before, or 0 after a jump.
  [[nodiscard]] Reading read(const Room& room, Frame frames);
  /// Looks for script values that have begun to change, unless it has just done so.
  void survey(const Room& room, bool at_once);

  /// Of the state last read.
  [[nodiscard]] Outlook outlook() const;
  /// Learns from a trial that began in the state last read, whose first end is that of no input.
  /// Returns, for each end, how far it left the avatar from that one.
  std::vector<Point> learn(const State& state, const Outlook& start,
                           const std::vector<Outlook>& ends);

  [[nodiscard]] Variables& variables() { return variables_; }
  [[nodiscard]] const std::vector<Sort>& sorts() const { return sorts_.all(); }

 private:
  /// A sort, and a place among its members.
  using Member = std::pair<uint32_t, uint32_t>;
  struct Obedience {
    double moved = 0;
    double trials = 0;
  };

  [[nodiscard]] const Piece* piece_of(Member member) const;
  [[nodiscard]] std::optional<Member> most_obedient(const State& state) const;
  [[nodiscard]] Avatar read_avatar(const State& state, Member member, Frame frames);
  void read_published(const Room& room);

  Variables variables_;
  Sorts sorts_{variables_};
  ScriptValues script_{variables_};
  std::unordered_map<Key, Variables::Index> published_;
  std::map<Member, Obedience> obedience_;
  std::optional<Avatar> last_;
  Box level_;
  /// Frames that must pass before a survey has been paid for.
  int64_t survey_debt_ = 0;
};

}  // namespace gg::explorer
