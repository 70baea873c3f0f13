#include "explorer/searches/tap_search.hpp"

namespace gg::explorer {
namespace {

/// Time for a game's opening to end.
constexpr Frame opening_frames = 4 * frames_per_second;
constexpr std::array<Frame, 6> short_pauses{1, 4, 8, 13, 20, 40};
constexpr Frame long_pause = 75;
constexpr size_t stroll_taps = 24;

}  // namespace

TapSearch::TapSearch(Scout& scout, const Controls& controls)
    : scout_(&scout), controls_(&controls) {
  scout.go_blindly(scout.walker.start());
  scout.advance_blindly({.frames = opening_frames});
  if (!scout.can_go_on()) return;
  const Trail root = scout.here();
  const std::vector<Key> slowly = stroll(root, long_pause, nullptr);
  if (std::unordered_set(slowly.begin(), slowly.end()).size() < 3) return;
  for (const Frame pause : short_pauses) {
    if (stroll(root, pause, &slowly) != slowly) continue;
    pause_ = pause;
    scout.go_blindly(root);
    wait_here();
    return;
  }
}

std::optional<Key> TapSearch::tap(Input input, Frame pause) {
  Scout& scout = *scout_;
  if (scout.can_go_on()) scout.advance_blindly({.input = input});
  if (scout.can_go_on()) scout.advance_blindly({.input = let_go(input), .frames = pause});
  if (!scout.can_go_on()) return {};
  const Reading reading = scout.senses.read(scout.walker.simulation().room(), 0);
  return key_of(reading.board, reading.script);
}

std::vector<Key> TapSearch::stroll(const Trail& root, Frame pause,
                                   const std::vector<Key>* expected) {
  Random random(0, 0x7461);
  std::vector<Key> keys;
  for (scout_->go_blindly(root); keys.size() < stroll_taps;) {
    const std::vector<Input> taps = controls_->taps(scout_->state());
    const std::optional<Key> key = taps.empty() ? std::nullopt : tap(any_of(random, taps), pause);
    if (!key) break;
    keys.push_back(*key);
    if (expected != nullptr &&
        (keys.size() > expected->size() || *key != (*expected)[keys.size() - 1]))
      break;
  }
  return keys;
}

void TapSearch::wait_here() {
  Hints* hints = scout_->walker.hints.get();
  const bool is_hinted = hints != nullptr && hints->has_progress();
  waiting_.push({.progress = is_hinted ? hints->progress() : scout_->state().score,
                 .order = seen_.size(),
                 .trail = scout_->here()});
}

void TapSearch::expand() {
  Scout& scout = *scout_;
  const Trail from = waiting_.top().trail;
  waiting_.pop();
  const uint64_t before = scout.spent();
  scout.go_blindly(from);
  for (const Input& input : controls_->taps(scout.state())) {
    scout.go_blindly(from);
    const std::optional<Key> key = tap(input, pause_);
    if (key && seen_.insert(*key).second) wait_here();
  }
  frames_ += scout.spent() - before;
  if (seen_.size() > limit::search_turn_states) waiting_ = {};
}

}  // namespace gg::explorer
