#include "match/stored/channel.hpp"

namespace gg {

int64_t Channel::get(const Input& input) const {
  const PlayerInput& hand = input.players[player];
  switch (kind) {
    case Kind::action: return hand.down(index) ? 1 : 0;
    case Kind::axis: return hand.axes[index];
    case Kind::x: return hand.x;
    case Kind::y: return hand.y;
    case Kind::pressing: return hand.pressing ? 1 : 0;
    case Kind::play: return input.play;
    case Kind::seats: return input.seats.bits();
    case Kind::mover: return input.mover;
    case Kind::wheel: return hand.wheel;
    case Kind::letter: return hand.letter;
    case Kind::dropped: return 0;
    default: return input.wall_ms;
  }
}

void Channel::set(Input& input, int64_t value) const {
  PlayerInput& hand = input.players[player];
  switch (kind) {
    case Kind::action: hand.set(index, value != 0); break;
    case Kind::axis: hand.axes[index] = static_cast<int8_t>(value); break;
    case Kind::x: hand.x = static_cast<int16_t>(value); break;
    case Kind::y: hand.y = static_cast<int16_t>(value); break;
    case Kind::pressing: hand.pressing = value != 0; break;
    case Kind::play: input.play = static_cast<uint32_t>(value); break;
    case Kind::seats: input.seats = Seats::of(static_cast<uint32_t>(value)); break;
    case Kind::mover: input.mover = static_cast<uint8_t>(value); break;
    case Kind::wheel: hand.wheel = static_cast<int8_t>(value); break;
    case Kind::letter: hand.letter = static_cast<uint32_t>(value); break;
    case Kind::dropped: break;
    default: input.wall_ms = value;
  }
}

std::vector<Channel> channels_of(const Rules& rules) {
  using Kind = Channel::Kind;
  std::vector<Channel> channels;
  for (size_t player = 0; player < rules.players; ++player) {
    const auto add = [&](const std::string& name, Kind kind, size_t index, int64_t reach) {
      channels.push_back({.name = std::to_string(player + 1) + name,
                          .kind = kind,
                          .player = player,
                          .index = index,
                          .min = reach == 1 ? 0 : -reach,
                          .max = reach});
    };
    for (size_t i = 0; i < rules.actions.size(); ++i)
      add(".accion." + rules.actions[i], Kind::action, i, 1);
    for (size_t i = 0; i < rules.axes.size(); ++i)
      add(".eje." + rules.axes[i], Kind::axis, i, axis_steps);
    add(".puntero.x", Kind::x, 0, pointer_reach);
    add(".puntero.y", Kind::y, 0, pointer_reach);
    add(".puntero.mantenido", Kind::pressing, 0, 1);
  }
  channels.push_back({.name = "jugada", .kind = Kind::play, .max = limit::legal_actions});
  // As far as a Date goes.
  if (rules.wall_clock)
    channels.push_back({.name = "reloj", .kind = Kind::clock, .max = 8'640'000'000'000'000});
  if (!rules.edition.seats) return channels;
  channels.push_back({.name = "asientos", .kind = Kind::seats, .max = Seats::largest});
  channels.push_back({.name = "jugada.asiento", .kind = Kind::mover, .max = max_players});
  for (size_t player = 0; player < rules.players; ++player) {
    const std::string number = std::to_string(player + 1);
    channels.push_back({.name = number + ".puntero.rueda",
                        .kind = Kind::wheel,
                        .player = player,
                        .min = -wheel_reach,
                        .max = wheel_reach});
    channels.push_back(
        {.name = number + ".letra", .kind = Kind::letter, .player = player, .max = last_letter});
  }
  return channels;
}

Channel dropped_channel(std::string_view name) {
  const std::string_view control = name.substr(name.empty() ? 0 : 1);
  const bool flag = control.starts_with(".accion.") || control == ".puntero.mantenido";
  return {.name = std::string(name),
          .kind = Channel::Kind::dropped,
          .min = flag ? 0 : INT64_MIN,
          .max = flag ? 1 : INT64_MAX};
}

}  // namespace gg
