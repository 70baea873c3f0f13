#pragma once

#include <memory>
#include <vector>

#include "world/input.hpp"
#include "world/limits.hpp"

namespace gg::explorer {

/// One input, held for some frames.
struct Step {
  Input input;
  Frame frames = 1;
};

/// Without what lasts one frame: a turn action, a letter, a notch of the wheel.
[[nodiscard]] inline Input lasting(Input input) {
  input.drop_moments();
  return input;
}
[[nodiscard]] inline bool is_brief(const Input& input) { return input != lasting(input); }
/// The same inputs, in as few steps as will hold them.
[[nodiscard]] std::vector<Step> joined(const std::vector<Step>& steps);

class Moment;
/// A moment keeps all those before it alive, and nothing else does.
using Trail = std::shared_ptr<const Moment>;

/// A state of the match, known by the steps that lead to it. Together they are a tree.
class Moment {
 public:
  Moment(Trail earlier, const Step& last, Frame now, uint64_t number);
  Moment(const Moment&) = delete;
  Moment& operator=(const Moment&) = delete;
  Moment(Moment&&) = delete;
  Moment& operator=(Moment&&) = delete;
  ~Moment();

  /// How many exist. A search bounds its memory by it.
  [[nodiscard]] static size_t alive() { return alive_; }

  /// Null where the search starts.
  mutable Trail parent;
  /// From the parent to here.
  Step step;
  Frame frame;
  /// Turn actions since the search's start.
  uint32_t plays;
  uint64_t serial;

 private:
  static inline size_t alive_ = 0;
};

/// The latest moment before `trail` by `frames` or more, or else the first of all.
[[nodiscard]] Trail earlier_by(Trail trail, Frame frames);
/// The steps from `from`, or from the start if it is null, to `to`.
[[nodiscard]] std::vector<Step> steps_between(const Moment* from, const Moment& to);

}  // namespace gg::explorer
