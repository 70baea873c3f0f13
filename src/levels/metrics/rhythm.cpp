#include "levels/metrics/rhythm.hpp"

#include <algorithm>

namespace gg::levels {
namespace {

struct Ride {
  int travelled;
  int departure;
  int arrival;
};

struct Events {
  /// Cells travelled before each move, and last in all.
  Vector<int> travelled{0};
  /// Cells travelled before each switch.
  Vector<int> toggles;
  Vector<Ride> rides;
};

Events events_of(const Level& level, const Path& witness) {
  Events events;
  State from{level.start, 0, 0};
  for (const Move& move : witness) {
    const int travelled = events.travelled.back();
    if (move.action == Action::toggle) events.toggles.push_back(travelled);
    if (move.action == Action::ride) {
      if (events.rides.empty() || events.rides.back().arrival != from.tick) {
        events.rides.push_back({travelled, from.tick, 0});
      }
      events.rides.back().arrival = move.to.tick;
    }
    const int cells = level.size.side_view() ? std::abs(move.to.at.x - from.at.x)
                                             : manhattan(move.to.at, from.at);
    events.travelled.push_back(travelled + cells);
    from = move.to;
  }
  return events;
}

int evenness_of(const Vector<int>& marks) {
  const int64_t gaps = count_of(marks) - 1;
  if (gaps < 1) return -1;
  const int64_t span = marks.back() - marks.front();
  int64_t deviation = 0;
  for (size_t i = 1; i < marks.size(); ++i) {
    deviation += std::abs(((marks[i] - marks[i - 1]) * gaps) - span);
  }
  return std::max(0, int{whole} - share(deviation, span * gaps));
}

void keep_least(int& least, int value) { least = least < 0 ? value : std::min(least, value); }

void judge_toggles(const Recipe& recipe, const Events& events, Rhythm& rhythm) {
  const int sections = count_of(recipe.sections);
  int64_t density_errors = 0;
  int64_t spacing_errors = 0;
  int spaced = 0;
  for (int s = 0; s < sections; ++s) {
    const Knobs& knobs = recipe.sections[static_cast<size_t>(s)];
    const auto within = [&](int place) { return recipe.section_at(place, rhythm.length) == s; };
    int count = 0;
    int tightest = -1;
    for (size_t i = 0; i < events.toggles.size(); ++i) {
      if (!within(events.toggles[i])) continue;
      ++count;
      if (i == 0) continue;
      const int cells = events.toggles[i] - events.toggles[i - 1];
      if (cells < knobs.spacing) rhythm.meets_knobs = false;
      if (within(events.toggles[i - 1])) keep_least(tightest, cells);
    }
    // Both in parts of a switch.
    const int64_t wanted = int64_t{knobs.density} * rhythm.length / sections / 100;
    const int64_t miss = std::abs((count * whole) - wanted);
    density_errors += share(miss, std::max(wanted, whole));
    if (miss > std::max(whole, wanted / 20)) rhythm.meets_knobs = false;
    if (tightest < 0) continue;
    spacing_errors += share(std::abs(tightest - knobs.spacing), knobs.spacing);
    ++spaced;
  }
  rhythm.density_error = static_cast<int>(density_errors / sections);
  if (spaced > 0) rhythm.spacing_error = static_cast<int>(spacing_errors / spaced);
}

void judge_rides(const Recipe& recipe, const Path& witness, const Events& events, Rhythm& rhythm) {
  const int sections = count_of(recipe.sections);
  const RideLimits limits(recipe);
  // Rides come whole, and one may straddle two sections.
  const int64_t grain = whole * limits.longest * limits.pace / (sections == 1 ? 2 : 1);
  int64_t errors = 0;
  for (int s = 0; s < sections; ++s) {
    int64_t ticks = 0;
    int64_t riding = 0;
    for (size_t i = 0; i < witness.size(); ++i) {
      if (recipe.section_at(events.travelled[i], rhythm.length) != s) continue;
      const int duration = witness[i].to.tick - (i == 0 ? 0 : witness[i - 1].to.tick);
      ticks += duration;
      if (witness[i].action == Action::ride) riding += duration;
    }
    const int64_t wanted = recipe.sections[static_cast<size_t>(s)].ride * ticks;
    const int64_t miss = std::abs((riding * whole) - wanted);
    errors += miss / std::max<int64_t>(ticks, 1);
    if (miss > std::max(grain, ticks * whole / 50)) rhythm.meets_knobs = false;
  }
  rhythm.ride_error = static_cast<int>(errors / sections);

  int kept = 0;
  for (size_t i = 1; i < events.rides.size(); ++i) {
    const Ride& ride = events.rides[i];
    const int gap = ride.departure - events.rides[i - 1].arrival;
    if (gap >= recipe.knobs_at(ride.travelled, rhythm.length).gap) {
      ++kept;
    } else {
      rhythm.meets_knobs = false;
    }
  }
  if (rhythm.rides > 1) rhythm.gaps_kept = share(kept, rhythm.rides - 1);
}

}  // namespace

Rhythm measure_rhythm(const Level& level, const Path& witness, const Recipe* recipe) {
  const Events events = events_of(level, witness);
  Rhythm rhythm;
  rhythm.length = events.travelled.back();
  rhythm.ticks = witness.empty() ? 0 : witness.back().to.tick;

  rhythm.toggles = count_of(events.toggles);
  rhythm.density = share(int64_t{100} * rhythm.toggles, rhythm.length);
  rhythm.uniformity = evenness_of(events.toggles);
  for (size_t i = 1; i < events.toggles.size(); ++i) {
    keep_least(rhythm.spacing, events.toggles[i] - events.toggles[i - 1]);
  }

  Vector<int> departures;
  int riding = 0;
  for (size_t i = 0; i < events.rides.size(); ++i) {
    const Ride& ride = events.rides[i];
    departures.push_back(ride.departure);
    riding += ride.arrival - ride.departure;
    if (i > 0) keep_least(rhythm.gap, ride.departure - events.rides[i - 1].arrival);
  }
  rhythm.rides = count_of(events.rides);
  rhythm.ride_share = share(riding, rhythm.ticks);
  rhythm.evenness = evenness_of(departures);

  if (recipe != nullptr && uses_layers(recipe->method)) judge_toggles(*recipe, events, rhythm);
  if (recipe != nullptr && uses_time(recipe->method)) judge_rides(*recipe, witness, events, rhythm);
  return rhythm;
}

}  // namespace gg::levels
