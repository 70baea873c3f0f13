#include "explorer/searches/shorten.hpp"

namespace gg::explorer {
namespace {

using Steps = std::vector<Step>;

/// An ending may come a little later after a change than it did.
constexpr Frame grace_frames = 30;
constexpr uint64_t most_tidy_frames = 120'000;

class Shortener {
 public:
  Shortener(Scout& scout, const Finding& finding)
      : scout_(&scout),
        finding_(&finding),
        ends_match_(finding.kind == Finding::Kind::win || finding.kind == Finding::Kind::fault),
        best_(finding.trail),
        marks_{scout.walker.start()} {
    if (finding.kind == Finding::Kind::stuck) {
      scout.go_to(finding.trail);
      whereabouts_ = whereabouts();
    }
  }

  Trail run() {
    const uint64_t length = best_->frame - marks_[0]->frame;
    const uint64_t share = std::min({most_tidy_frames, 100 * length + 2'000,
                                     std::max(scout_->errand.frames, 4 * length)}) /
                           4;
    // A condition of the author's may hang on what it remembered, and so not come back.
    if (!adopt(joined(steps_between(nullptr, *best_)))) return best_;
    for (int round = 0; round < 4 && played_ < 4 * share; ++round) {
      const Trail before = best_;
      until_ = played_ + (share / 2);
      drop_channels();
      until_ = played_ + (2 * share);
      change_spans([](Steps& steps, size_t from, size_t to) {
        steps.erase(steps.begin() + static_cast<ptrdiff_t>(from),
                    steps.begin() + static_cast<ptrdiff_t>(to));
      });
      until_ = played_ + share;
      // Holding on to what was held before takes presses away, and leaves the timing.
      change_spans([](Steps& steps, size_t from, size_t to) {
        const Input held =
            from == 0 || is_brief(steps[from - 1].input) ? Input{} : steps[from - 1].input;
        for (size_t i = from; i < to; ++i) steps[i].input = held;
      });
      until_ = played_ + (share / 2);
      shorten_holds();
      if (best_ == before) break;
    }
    if (finding_->kind != Finding::Kind::astray) return best_;
    // The recording shows that the match goes on.
    scout_->walker.go_to(best_);
    return goes_on_astray() ? scout_->here() : best_;
  }

 private:
  [[nodiscard]] Key whereabouts() const {
    const Reading& reading = scout_->reading();
    return key_of(reading.stage, reading.place(), reading.avatar ? 0 : reading.script);
  }

  /// Whether the match outlasts the game's time to notice.
  [[nodiscard]] bool goes_on_astray() {
    scout_->walker.advance(
        {.input = lasting(scout_->here()->step.input), .frames = astray_patience});
    played_ += astray_patience;
    return !scout_->walker.over();
  }

  [[nodiscard]] bool has_arrived() {
    Scout& scout = *scout_;
    if (finding_->kind == Finding::Kind::win) return scout.state().outcome == Outcome::victory;
    if (finding_->kind == Finding::Kind::fault) return fault_name(scout.walker) == finding_->name;
    if (scout.walker.over()) return false;
    scout.go_to(scout.here());
    if (finding_->kind == Finding::Kind::stuck) return whereabouts() == whereabouts_;
    const std::optional<Avatar>& avatar = scout.reading().avatar;
    if (!avatar) return false;
    if (finding_->kind == Finding::Kind::astray) return scout.is_astray() && goes_on_astray();
    return is_inside_wall(scout.state(), *avatar->piece);
  }

  /// A trial may run into what no search has met yet.
  void note_other_ending() const {
    const bool is_won = scout_->state().outcome == Outcome::victory;
    const std::string name = fault_name(scout_->walker);
    const Finding::Kind kind = name.empty() ? Finding::Kind::win : Finding::Kind::fault;
    if ((is_won || !name.empty()) && !scout_->findings.has(kind, name)) {
      scout_->findings.add(kind, name, scout_->here());
    }
  }

  /// Plays `steps` from where they first differ, and keeps them if they still lead there.
  bool adopt(Steps steps) {
    Walker& walker = scout_->walker;
    size_t same = 0;
    while (same < std::min(steps.size(), steps_.size()) &&
           steps[same].input == steps_[same].input && steps[same].frames == steps_[same].frames) {
      ++same;
    }
    if (same > 0 && same == steps_.size()) return false;
    const bool is_first = steps_.empty();
    if (ends_match_) {
      if (steps.empty() || is_brief(steps.back().input)) steps.push_back({.frames = 0});
      same = std::min(same, steps.size() - 1);
      steps.back().frames += grace_frames;
    }
    std::vector<Trail> marks(marks_.begin(), marks_.begin() + static_cast<ptrdiff_t>(same) + 1);
    walker.go_to(marks.back());
    for (size_t i = same; i < steps.size() && !walker.over(); ++i) {
      walker.advance(steps[i]);
      steps[i].frames = walker.here()->step.frames;
      played_ += steps[i].frames;
      marks.push_back(walker.here());
    }
    played_ += 1 + surcharge_of(walker.simulation());
    const Trail end = walker.here();
    note_other_ending();
    if (!has_arrived() || (!is_first && end->frame > best_->frame)) return false;
    steps.resize(marks.size() - 1);
    steps_ = std::move(steps);
    marks_ = std::move(marks);
    best_ = end;
    return true;
  }

  void drop_channels() {
    for (const Channel& channel : scout_->walker.simulation().bundle().channels) {
      if (played_ >= until_) return;
      Steps steps = steps_;
      bool is_used = false;
      for (Step& step : steps) {
        is_used = is_used || channel.get(step.input) != 0;
        channel.set(step.input, 0);
      }
      if (is_used) adopt(joined(steps));
    }
  }

  /// Changes ever shorter spans of steps, from the last, whose trials cost least.
  template <class Change>
  void change_spans(Change change) {
    for (size_t size = std::bit_floor(steps_.size()); size > 0; size /= 2) {
      for (size_t end = steps_.size(); end > 0 && played_ < until_;) {
        const size_t first = end - std::min(end, size);
        Steps steps = steps_;
        change(steps, first, end);
        adopt(joined(steps));
        end = std::min(first, steps_.size());
      }
    }
  }

  void shorten_holds() {
    for (size_t i = steps_.size(); i-- > 0;) {
      for (Frame cut = i < steps_.size() ? steps_[i].frames / 2 : 0; cut > 0 && played_ < until_;) {
        Steps steps = steps_;
        steps[i].frames -= cut;
        const Frame before = best_->frame;
        const bool is_sooner = adopt(std::move(steps)) && best_->frame < before;
        cut = i >= steps_.size() ? 0 : is_sooner ? steps_[i].frames / 2 : cut / 4;
        if (i < steps_.size()) cut = std::min(cut, steps_[i].frames - 1);
      }
    }
  }

  Scout* scout_;
  const Finding* finding_;
  bool ends_match_;
  Key whereabouts_ = 0;
  Trail best_;
  Steps steps_;
  /// The moment before each step, and the one after the last.
  std::vector<Trail> marks_;
  uint64_t played_ = 0;
  uint64_t until_ = 0;
};

}  // namespace

Trail shorten(Scout& scout, const Finding& finding) {
  if (!finding.trail->parent) return finding.trail;
  return Shortener(scout, finding).run();
}

}  // namespace gg::explorer
