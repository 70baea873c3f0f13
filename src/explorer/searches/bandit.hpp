#pragma once

#include <optional>
#include <vector>

#include "explorer/keys.hpp"

namespace gg::explorer {

/// What a sum over past runs is worth one run later. It stands for about the last 500.
[[nodiscard]] inline double faded(double sum) { return sum < 1e-30 ? 0 : 0.998 * sum; }

/// Chooses among some options, favouring those that have lately paid best for their frames. A share
/// of its choices is even, since what pays changes as a search goes on.
class Bandit {
 public:
  explicit Bandit(size_t options) : options_(options) {}

  /// `prior` gives each option's weight before any results, which is 0 for one that is not open.
  /// Nothing if none is.
  template <class Prior>
  [[nodiscard]] std::optional<size_t> choose(Random& random, Prior prior) {
    const bool evenly = random.unit() < even_share || all_.reward <= 0;
    double total = 0;
    chosen_.reset();
    for (size_t i = 0; i < options_.size(); ++i) {
      const auto before = static_cast<double>(prior(i));
      if (before == 0) continue;
      // It is frames that are shared out, so an option whose runs are long is chosen less.
      const Record& option = options_[i];
      const double length = (option.frames + trial_frames) / (option.runs + 4);
      const double weight = before * (evenly ? 1 : weight_of(option)) / length;
      total += weight;
      if (random.unit() * total <= weight) chosen_ = i;
    }
    return chosen_;
  }
  [[nodiscard]] size_t choose(Random& random) {
    return choose(random, [](size_t) { return true; }).value_or(0);
  }

  /// Tells what came of the last choice, if one was made since the last call.
  void credit(double reward, double frames) {
    if (!chosen_) return;
    for (Record& option : options_) option.fade();
    all_.fade();
    for (Record* record : {&all_, &options_[*chosen_]}) {
      record->reward += reward;
      record->frames += frames;
      record->runs += 1;
    }
    chosen_.reset();
  }

 private:
  static constexpr double even_share = 0.25;
  /// An option is taken for an average one until it has had about this many.
  static constexpr double trial_frames = 400;

  struct Record {
    double reward = 0;
    double frames = 0;
    double runs = 0;

    void fade() {
      for (double* sum : {&reward, &frames, &runs}) *sum = faded(*sum);
    }
  };

  [[nodiscard]] double weight_of(const Record& option) const {
    const double worth = option.reward * all_.frames / all_.reward;
    const double rate = (worth + trial_frames) / (option.frames + trial_frames);
    return rate * rate;
  }

  std::vector<Record> options_;
  Record all_;
  std::optional<size_t> chosen_;
};

}  // namespace gg::explorer
