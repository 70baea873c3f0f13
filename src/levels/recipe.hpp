#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "levels/level.hpp"

namespace gg::levels {

/// Recorded matches contain generated levels. Any change to what a recipe yields takes a new
/// number, and the old behaviour stays for the old one.
inline constexpr int generator_version = 1;

inline constexpr const char* bad_knobs = "PERILLAS_INVALIDAS";
inline constexpr const char* unmet_knobs = "PERILLAS_IMPOSIBLES";
inline constexpr const char* too_large = "NIVEL_DEMASIADO_GRANDE";

enum class Method : uint8_t { nnb, np_astar, pf_astar, still, teg_astar, teg_dp, mixed };

inline constexpr std::string_view method_names[] = {"nnb",       "np-astar", "pf-astar", "estatico",
                                                    "teg-astar", "teg-dp",   "mixto"};
inline constexpr std::string_view mechanic_names[] = {"ninguna", "gravedad", "mundos"};

[[nodiscard]] inline bool uses_layers(Method m) {
  return m <= Method::pf_astar || m == Method::mixed;
}
[[nodiscard]] inline bool uses_time(Method m) { return m >= Method::still; }
/// These meet their knobs or refuse. The others are baselines, which report how far off they are.
[[nodiscard]] inline bool is_exact(Method m) {
  return m == Method::pf_astar || m >= Method::teg_dp;
}

/// The rhythm that a designer asks of one section. -1 stands for the default.
struct Knobs {
  /// Switches per 100 cells travelled, in parts of `whole`.
  int density = -1;
  /// Least cells between two switches.
  int spacing = -1;
  /// The share of the ticks spent riding.
  int ride = -1;
  /// Least ticks from the end of one ride to the start of the next.
  int gap = -1;
  /// How thick pits and obstacles lie, as a share.
  int hazard = -1;
};

struct KnobField {
  std::string_view name;
  int Knobs::* member;
  /// 1 for a whole number, or `whole`.
  int scale;
  int min;
  int max;
  bool for_layers;
  bool for_time;
};

inline constexpr KnobField knob_fields[] = {
    {"densidad", &Knobs::density, whole, 0, 50, true, false},
    {"separacion", &Knobs::spacing, 1, 2, 1000, true, false},
    {"viaje", &Knobs::ride, whole, 0, 1, false, true},
    {"pausa", &Knobs::gap, 1, 0, 1000, false, true},
    {"peligro", &Knobs::hazard, whole, 0, 1, true, true},
};

[[nodiscard]] inline bool applies(const KnobField& field, Method method) {
  return (field.for_layers && uses_layers(method)) || (field.for_time && uses_time(method));
}

/// The generator's own parameters: what a retry adjusts and the genetic search explores.
struct Tuning {
  /// Picks among the levels of one seed.
  int variant = 0;
  /// Cells between the peaks of the noise field.
  int wavelength = 10;
  /// Weight of the noise in a stride's cost, in percent.
  int roughness = 100;
  /// Length of a 3D route, in percent of width + height + depth.
  int winding = 180;
  /// Weight of what keeps the route from itself, in percent.
  int repulsion = 100;
  /// How far switches stray from an even beat, in percent of the room that they have.
  int jitter = 60;
  /// Weight of riding in the time methods' costs, in percent.
  int eagerness = 100;
  /// Percent of a 3D route that a second route bypasses.
  int detour = 0;
};

/// All that decides a level.
struct Recipe {
  Method method = Method::pf_astar;
  Size size;
  uint32_t seed = 0;
  /// `none` and a period of 0 stand for the method's default.
  Mechanic mechanic = Mechanic::none;
  int period = 0;
  Profile profile;
  Knobs knobs;
  /// Equal parts of the route, each laid over `knobs`. A complete recipe has at least one.
  Vector<Knobs> sections;
  Tuning tuning;

  [[nodiscard]] int section_at(int travelled, int length) const;
  [[nodiscard]] const Knobs& knobs_at(int travelled, int length) const {
    return sections[static_cast<size_t>(section_at(travelled, length))];
  }
};

/// The rides that fit in a recipe's period.
struct RideLimits {
  explicit RideLimits(const Recipe& recipe);

  /// Ticks a cell.
  int pace;
  /// Cells.
  int shortest;
  int longest;
  /// Ticks to get on before a ride, and off after it.
  int lead;
  int tail;
};

// Each of these throws a Refusal that names the knob and what it accepts.

[[nodiscard]] Method method_named(std::string_view name);
[[nodiscard]] Mechanic mechanic_named(std::string_view name);
[[nodiscard]] int whole_knob(std::string_view name, double value, int min, int max);
void set_knob(Knobs& knobs, const KnobField& field, double value);
/// `speed` is in cells a second.
[[nodiscard]] Profile make_profile(double speed, double jump, double reach);
[[nodiscard]] Size make_size(double width, double height, double depth);
/// Fills in the defaults, and refuses knobs that no level could meet.
void complete(Recipe& recipe);

/// A number of parts of `whole` as a decimal.
[[nodiscard]] std::string decimal(int64_t parts);

}  // namespace gg::levels
