#include "explorer/searches/dead_ends.hpp"

#include <map>
#include <set>

namespace gg::explorer {
namespace {

constexpr size_t most_dead_ends = 3;
/// A dead end is one where so many runs in a row find nothing, with one more for each of its
/// states, and neither does a long wait.
constexpr uint32_t fruitless_runs = 100;
constexpr Frame trial_run_frames = 60;
constexpr Frame long_wait = 10 * frames_per_second;
/// Runs start from the wait too, but not so late in it that a game's own time limit is met.
constexpr Frame latest_outset = 6 * frames_per_second;

class Siege {
 public:
  Siege(Scout& scout, Roamer& roamer, const Passages::Enclosure& enclosure)
      : scout_(&scout),
        moves_(&roamer.moves),
        stages_(&roamer.stages),
        entry_(enclosure.entry),
        key_(enclosure.key),
        // Where the avatar has the run of the level, or there is none, any change is something new.
        is_whole_level_(2 * enclosure.size >= roamer.places.size()),
        most_states_((is_whole_level_ ? 8 : 2) * enclosure.size + 30) {}

  /// Whether nothing gets out. `places` receives those that are inside.
  bool holds(std::set<Key>& places, uint64_t last_frame) {
    Scout& scout = *scout_;
    jump_to(entry_);
    // Its keys may date from when less was known of the game.
    const Reading& reading = scout.reading();
    if (key_ != 0 && key_ != reading.place() && key_ != reading.staged_place()) return false;
    stage_ = reading.stage;
    const Key staged_place = reading.staged_place();
    runs_ = scout.walker.coverage.runs();
    if (places.contains(scout.reading().place()) || !note()) return false;
    // Standing still comes first, as it is what shows a pit to be deadly.
    while (scout.state().frame - entry_->frame < long_wait) {
      if (!advance({.frames = 20})) return false;
      // The controls may only work again after a while.
      if (scout.state().frame - entry_->frame <= latest_outset) outsets_.push_back(scout.here());
    }
    for (fruitless_ = 0; fruitless_ < fruitless_runs + states_.size(); ++fruitless_) {
      if (scout.spent() > last_frame) return false;
      // The newest are at the edge of what is known.
      const size_t rank = one_in(scout.random, 2) ? early_rank(scout.random, outsets_.size())
                                                  : scout.random.below(outsets_.size());
      jump_to(outsets_[outsets_.size() - 1 - rank]);
      moves_->begin();
      for (const Frame end = scout.state().frame + trial_run_frames; scout.state().frame < end;) {
        if (!advance(moves_->next())) return false;
      }
    }
    if (stages_->leads_out(staged_place)) return false;
    places.merge(places_);
    return true;
  }

  /// Well inside, where a fall into it has ended.
  [[nodiscard]] Trail inside() const {
    scout_->go_to(entry_);
    scout_->advance({.frames = frames_per_second});
    return scout_->here();
  }

 private:
  void jump_to(const Trail& trail) {
    scout_->go_to(trail);
    stages_->jump();
    leave_trace();
  }

  void leave_trace() { (void)stages_->arrive(scout_->reading().staged_place(), scout_->here(), 1); }

  bool advance(const Step& step) {
    if (!scout_->can_go_on()) return false;
    scout_->advance(step);
    if (!scout_->walker.over()) leave_trace();
    return note();
  }

  bool note() {
    Scout& scout = *scout_;
    const Reading& reading = scout.reading();
    if (scout.walker.over() || reading.stage != stage_) return false;
    if (scout.walker.coverage.runs() != runs_ || (reading.avatar && reading.avatar->is_astray))
      return false;
    places_.insert(reading.place());
    const Key key = is_whole_level_ ? key_of(reading.board, reading.script) : reading.place();
    const auto [known, is_new] = states_.try_emplace(key, outsets_.size());
    if (!is_new) {
      Trail& earliest = outsets_[known->second];
      if (scout.here()->frame < earliest->frame) earliest = scout.here();
      return true;
    }
    fruitless_ = 0;
    outsets_.push_back(scout.here());
    return states_.size() <= most_states_;
  }

  Scout* scout_;
  Moves* moves_;
  /// It is told of every way that the siege takes, which may join one that leads out.
  Passages* stages_;
  Trail entry_;
  Key key_;
  bool is_whole_level_;
  size_t most_states_;
  Key stage_ = 0;
  uint32_t runs_ = 0;
  uint32_t fruitless_ = 0;
  /// The place of each in `outsets_`.
  std::map<Key, size_t> states_;
  std::set<Key> places_;
  std::vector<Trail> outsets_;
};

bool leads_to_win(const Findings& findings, const Trail& trail) {
  const Finding* win = findings.win();
  if (win == nullptr || win->trail->frame < trail->frame) return false;
  return earlier_by(win->trail, win->trail->frame - trail->frame) == trail;
}

}  // namespace

void review_dead_ends(Scout& scout, const Roamer& roamer) {
  std::erase_if(scout.findings.list, [&](const Finding& finding) {
    if (finding.kind != Finding::Kind::stuck) return false;
    scout.go_to(finding.trail);
    return roamer.stages.leads_out(scout.reading().staged_place());
  });
}

void find_dead_ends(Scout& scout, Roamer& roamer, uint64_t frames) {
  std::vector<Passages::Enclosure> enclosures;
  for (Trail& silence : std::exchange(scout.findings.silences, {})) {
    enclosures.push_back({.entry = std::move(silence), .size = roamer.places.size()});
  }
  const std::array lists{roamer.places.enclosures(), roamer.stages.enclosures()};
  for (size_t rank = 0; rank < std::max(lists[0].size(), lists[1].size()); ++rank) {
    for (const auto& list : lists) {
      if (rank < list.size()) enclosures.push_back(list[rank]);
    }
  }

  std::set<Key> places;
  const uint64_t last_frame = scout.spent() + std::min(frames, scout.left());
  for (const Passages::Enclosure& enclosure : enclosures) {
    if (scout.spent() >= last_frame) return;
    if (scout.findings.count(Finding::Kind::stuck) >= most_dead_ends) return;
    if (leads_to_win(scout.findings, enclosure.entry)) continue;
    Siege siege(scout, roamer, enclosure);
    std::set<Key> known = places;
    if (!siege.holds(places, last_frame + frames)) continue;
    // One room is one finding, with whatever else was done before entering it.
    const bool overlaps = std::ranges::any_of(scout.findings.list, [&](const Finding& finding) {
      if (finding.kind != Finding::Kind::stuck) return false;
      scout.go_to(finding.trail);
      return places.contains(scout.reading().place()) && !known.contains(scout.reading().place());
    });
    if (overlaps || scout.left() < frames_per_second) continue;
    const std::string name = std::to_string(enclosure.entry->serial);
    scout.findings.add(Finding::Kind::stuck, name, siege.inside());
  }
}

}  // namespace gg::explorer
