#pragma once

#include "explorer/perception/views.hpp"
#include "explorer/searches/moves.hpp"
#include "explorer/searches/passages.hpp"

namespace gg::explorer {

/// The search for any game. It goes back to a promising moment, plays a short run from there, and
/// files what it meets in the archive of each view.
class Roamer {
 public:
  /// How often the avatar was seen in each square, by column and row.
  struct Footprints {
    Space space = Space::world;
    double grain = 1;
    /// The first moment with an avatar in that space.
    Trail first;
    std::map<std::pair<int64_t, int64_t>, uint32_t> visits;
  };

  explicit Roamer(Scout& scout);

  /// One run.
  void roam();

  Moves moves;
  /// Between places, and between places at each stage.
  Passages places;
  Passages stages;
  /// For each space.
  std::array<Footprints, 2> footprints;
  /// The earliest moment met in which the game offers a turn action.
  Trail first_turn;

 private:
  /// An archive, and a way to choose from it.
  struct Arm {
    size_t archive;
    Choice choice;
    double prior;
  };
  /// Something that a run can find, and how much of it runs have lately found.
  struct Yield {
    double now = 0;
    double lately = 0;
  };
  /// An archive's new keys, its savings on old ones, and its new highest tiers.
  struct Yields {
    Yield news;
    Yield savings;
    Yield height;

    void add(const Archive::Gain& gain) {
      news.now += gain.is_new ? 1 : 0;
      savings.now += gain.saving;
      height.now += gain.is_highest ? 1 : 0;
    }
  };
  enum class Outset : uint8_t { there, just_before, long_before, again, count };

  void warm_up();
  /// A moment of an arm's archive, passing over those that it had filed too high.
  [[nodiscard]] Trail choose(const Arm& arm);
  [[nodiscard]] Outset any_outset(bool is_sweep);
  /// Goes to where a run starts, which may be before the chosen moment.
  void set_out(const Trail& chosen, Outset outset);
  void jump_to(const Trail& trail);
  void run(Frame frames);
  [[nodiscard]] Sight sight();
  /// Files the state that a step has led to. Returns whether it is worth going on from.
  bool file(uint32_t runs_before);
  bool file_events(uint32_t runs_before);
  void leave_footprint();
  [[nodiscard]] double take_reward();
  void bound_memory();

  Scout* scout_;
  /// One for each view, one of the gentlest contacts that ended a match, and one of events: new
  /// code, new values and new contacts.
  std::vector<Archive> archives_;
  std::vector<Key> last_keys_;
  std::vector<Arm> arms_;
  /// For each archive.
  std::vector<Yields> yields_;
  Bandit arm_bandit_;
  Bandit outsets_{static_cast<size_t>(Outset::count)};
  Bandit lengths_{3};
  std::optional<Point> last_square_;
  uint64_t runs_ = 0;
  /// Like `Yield::lately`: the runs, and those that met a defeat.
  double runs_lately_ = 1;
  double defeats_lately_ = 0;
  uint64_t trial_frames_ = 0;
};

}  // namespace gg::explorer
