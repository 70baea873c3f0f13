#include "explorer/moment.hpp"

#include <algorithm>

namespace gg::explorer {

Moment::Moment(Trail earlier, const Step& last, Frame now, uint64_t number)
    : parent(std::move(earlier)),
      step(last),
      frame(now),
      plays(parent ? parent->plays + (last.input.play != 0 ? 1 : 0) : 0),
      serial(number) {
  ++alive_;
}

Moment::~Moment() {
  --alive_;
  // In a loop, since a long trail would overflow the stack.
  for (Trail next = std::move(parent); next.use_count() == 1;) next = std::move(next->parent);
}

std::vector<Step> joined(const std::vector<Step>& steps) {
  std::vector<Step> holds;
  for (const Step& step : steps) {
    if (!holds.empty() && holds.back().input == step.input && !is_brief(step.input)) {
      holds.back().frames += step.frames;
    } else if (step.frames > 0) {
      holds.push_back(step);
    }
  }
  return holds;
}

Trail earlier_by(Trail trail, Frame frames) {
  const Frame end = trail->frame;
  const Trail* found = &trail;
  while ((*found)->parent && end - (*found)->frame < frames) found = &(*found)->parent;
  return *found;
}

std::vector<Step> steps_between(const Moment* from, const Moment& to) {
  std::vector<Step> steps;
  for (const Moment* at = &to; at != from && at->parent; at = at->parent.get()) {
    steps.push_back(at->step);
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace gg::explorer
