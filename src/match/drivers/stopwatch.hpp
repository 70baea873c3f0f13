#pragma once

#include <algorithm>
#include <chrono>

namespace gg {

/// Wall time, in milliseconds. It is no part of the match.
struct Timings {
  double total = 0;
  double script = 0;
  double longest_script = 0;
};

/// Times frames, and the game script's share of them.
class Stopwatch {
 public:
  template <class Work>
  void time_frame(Work work) {
    const double began = now();
    script_ = 0;
    work();
    // A fatal exit leaves the script running.
    if (script_ < 0) script_runs(false);
    timings_.total += now() - began;
    timings_.script += script_;
    timings_.longest_script = std::max(timings_.longest_script, script_);
  }
  /// For `Probes`.
  void script_runs(bool begins) { script_ += begins ? -now() : now(); }

  [[nodiscard]] const Timings& timings() const { return timings_; }

 private:
  [[nodiscard]] static double now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(time).count();
  }

  Timings timings_;
  double script_ = 0;
};

}  // namespace gg
