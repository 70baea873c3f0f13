#include "explorer/perception/views.hpp"

namespace gg::explorer {
namespace {

using Filed = std::optional<Listing>;

/// Sooner is better, but not at the price of a life.
double delay_of(const Sight& sight) { return sight.frame + (90.0 * sight.reading->harm); }

Filed filed(const Sight& sight, Key key, double tier = 0) {
  return Listing{.key = key, .tier = tier, .cost = delay_of(sight)};
}

Filed by_place(const Sight& sight) {
  if (!sight.reading->avatar) return {};
  return filed(sight, sight.reading->place(), sight.distance);
}

/// Later arrivals too, for whatever must be waited for: a lift, a guard, a light.
Filed by_wait(const Sight& sight) {
  if (!sight.reading->avatar || sight.lateness > 4 * frames_per_second) return {};
  return filed(sight, mix(sight.reading->place(), sight.frame / 16), sight.distance);
}

Filed by_motion(const Sight& sight) {
  const std::optional<Avatar>& avatar = sight.reading->avatar;
  if (!avatar) return {};
  const Key key =
      key_of(sight.reading->place(0.5), magnitude_of(avatar->velocity.x, 2),
             magnitude_of(avatar->velocity.y, 2), step_of(avatar->piece->pose().angle, 0.7854) & 7);
  return filed(sight, key, sight.distance);
}

/// The slowest and most upright arrival, for whatever must be landed or parked.
Filed by_calm(const Sight& sight) {
  const std::optional<Avatar>& avatar = sight.reading->avatar;
  if (!avatar) return {};
  const double unrest = std::abs(avatar->velocity.x) + std::abs(avatar->velocity.y) +
                        (4 * std::abs(avatar->piece->pose().angle)) +
                        std::abs(avatar->piece->motion(Motion::spin));
  return Listing{.key = sight.reading->place(),
                 .tier = static_cast<double>(sight.distance),
                 .cost = (12 * std::min(unrest, 1e6)) + (delay_of(sight) / 16)};
}

Filed by_stage(const Sight& sight) {
  const Reading& reading = *sight.reading;
  if (reading.stage == 0) return {};
  const uint32_t band = sight.staged_distance / 2;
  return filed(sight, reading.staged_place(), (1e6 * reading.depth) + band);
}

Filed by_depth(const Sight& sight) {
  const Reading& reading = *sight.reading;
  return filed(sight, key_of(reading.depth, reading.place()), reading.depth);
}

Filed by_score(const Sight& sight) {
  if (sight.score == 0) return {};
  return filed(sight, key_of(bits_of(sight.score), sight.reading->place()), sight.score);
}

/// The best that can be had by each moment, for whatever must be survived.
Filed by_time(const Sight& sight) {
  const Reading& reading = *sight.reading;
  const Frame tier = sight.time / 30;
  const Key variety = reading.avatar ? reading.place(3) : reading.script % 8;
  return Listing{
      .key = mix(variety, tier),
      .tier = static_cast<double>(tier),
      .cost = (60.0 * reading.harm) - (4 * (sight.score + reading.depth)) - (8 * sight.distance)};
}

Filed by_board(const Sight& sight) {
  return filed(sight, sight.reading->board, sight.reading->depth);
}

Filed by_script(const Sight& sight) {
  return filed(sight, sight.reading->script, sight.reading->depth);
}

Filed by_hint(const Sight& sight) {
  if (!sight.progress) return {};
  // To about one part in a thousand, so that a distance has tiers worth the name.
  const auto tier = std::bit_cast<double>(bits_of(*sight.progress) & ~((uint64_t{1} << 42) - 1));
  return filed(sight, key_of(bits_of(tier), sight.reading->place(), sight.reading->stage), tier);
}

}  // namespace

const std::vector<View>& views() {
  static const std::vector<View> list{
      {.list = by_place, .priors = {1.5, 2, 1}, .worth = {.news = 2, .height = 2}},
      {.list = by_wait, .priors = {0, 3, 0}, .worth = {.news = 1, .is_high_only = true}},
      {.list = by_motion, .priors = {0.5, 1, 0}, .worth = {.news = 0.5}, .needs_past = true},
      {.list = by_calm, .priors = {0.7, 0, 0}, .worth = {.news = 0.4}, .needs_past = true},
      {.list = by_stage, .priors = {2, 1, 0}, .worth = {.news = 2}},
      {.list = by_depth, .priors = {0, 1.5, 0.5}, .worth = {.height = 2}},
      {.list = by_score, .priors = {0, 3, 0.7}, .worth = {.news = 0.5, .height = 2}},
      {.list = by_time,
       .priors = {0, 0.7, 5},
       .worth = {.news = 0.5, .height = 1, .is_survival = true}},
      {.list = by_board, .priors = {1.5, 0, 0}},
      {.list = by_script, .priors = {0.7, 0, 0}, .worth = {.news = 0.7}},
      {.list = by_hint, .priors = {0, 8, 2}, .worth = {.news = 2, .height = 8}},
  };
  return list;
}

}  // namespace gg::explorer
