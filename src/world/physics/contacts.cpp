#include "world/physics/contacts.hpp"

#include <algorithm>
#include <numeric>

namespace gg {

void Contacts::settle() {
  events_.clear();
  if (changes_.empty()) return;
  // No two keys are equal, so any sort gives this order. A stable one would allocate outside the
  // arena.
  order_.resize(changes_.size());
  std::iota(order_.begin(), order_.end(), 0U);
  std::sort(order_.begin(), order_.end(), [&](uint32_t left, uint32_t right) {
    return changes_[left].pair == changes_[right].pair ? left < right
                                                       : changes_[left].pair < changes_[right].pair;
  });
  merged_.clear();
  auto old = touches_.begin();
  for (auto next = order_.begin(); next != order_.end();) {
    Touch touch{.pair = changes_[*next].pair};
    while (old != touches_.end() && old->pair < touch.pair) merged_.push_back(*old++);
    if (old != touches_.end() && old->pair == touch.pair) touch = *old++;
    // A pair that was apart can only begin, so its first change describes the meeting.
    if (touch.fixtures == 0) events_.push_back(changes_[*next]);
    for (; next != order_.end() && changes_[*next].pair == touch.pair; ++next) {
      touch.fixtures += changes_[*next].begins ? 1 : -1;
    }
    if (touch.fixtures == 0) {
      events_.push_back({.pair = touch.pair});
    } else {
      merged_.push_back(touch);
    }
  }
  merged_.insert(merged_.end(), old, touches_.end());
  touches_.swap(merged_);
  changes_.clear();
}

}  // namespace gg
