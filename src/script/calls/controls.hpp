#pragma once

#include "script/calls/options.hpp"
#include "world/misuse.hpp"

namespace gg {

/// Throws Misuse, listing the manifest's names, if `name` is not among them.
[[nodiscard]] inline size_t control_index(const std::vector<std::string>& names,
                                          std::string_view name, const Wording& unknown) {
  if (const std::optional<size_t> index = index_of(names, name)) return *index;
  throw Misuse(unknown, {{"nombre", name}, {"conocidas", names}});
}

[[nodiscard]] inline size_t action_index(const Rules& rules, std::string_view name) {
  return control_index(rules.actions, name, slip::unknown_action);
}

[[nodiscard]] inline size_t axis_index(const Rules& rules, std::string_view name) {
  return control_index(rules.axes, name, slip::unknown_axis);
}

/// The argument of `jugador(numero)`, from 0.
[[nodiscard]] inline size_t player_argument(const Call& call) {
  const auto number = static_cast<size_t>(call.argument(0, "numero").integer(1, max_players));
  if (number > call.state.rules->players) {
    throw Misuse(slip::unknown_player, {{"jugador", number}});
  }
  return number - 1;
}

/// The option `jugador` of an effect, as `Effect::seat`.
[[nodiscard]] inline uint32_t audience_option(Options& options) {
  const Argument seat = options.take("jugador", 3);
  return seat.given() ? static_cast<uint32_t>(seat.integer(1, max_players)) : 0;
}

}  // namespace gg
