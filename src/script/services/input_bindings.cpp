#include "base/text.hpp"
#include "script/calls/controls.hpp"
#include "script/services/bindings.hpp"
#include "world/buttons.hpp"
#include "world/text/unicode.hpp"

namespace gg {
namespace {

// `Call::data` is the player.

enum class Phase : uint8_t { held, pressed, released };

bool in_phase(Phase phase, bool now, bool before) {
  if (phase == Phase::held) return now;
  return now != before && now == (phase == Phase::pressed);
}

const PlayerInput& current(const Call& call) { return call.state.input.players[call.data]; }
const PlayerInput& previous(const Call& call) {
  return call.state.previous_input.players[call.data];
}

template <Phase phase>
Value action(Call& call) {
  const size_t index = action_index(*call.state.rules, call.argument(0, "accion").text());
  return call.room.make.boolean(
      in_phase(phase, current(call).down(index), previous(call).down(index)));
}

Value axis(Call& call) {
  const size_t index = axis_index(*call.state.rules, call.argument(0, "nombre").text());
  return call.room.make.number(static_cast<double>(current(call).axes[index]) / axis_steps);
}

template <Phase phase>
Value press(Call& call) {
  return call.room.make.boolean(in_phase(phase, current(call).pressing, previous(call).pressing));
}

Value pointer_in_world(Call& call) {
  const Point point{.x = static_cast<double>(current(call).x),
                    .y = static_cast<double>(current(call).y)};
  return call.room.make.point(call.state.screen.camera_of(call.state.seat_of(call.data))
                                  .to_world(point, *call.state.rules));
}

Value pointer_on_interface(Call& call) {
  call.room.budget.charge(Cost::listed.times(call.state.world.pieces()));
  return call.room.make.boolean(is_on_interface(call.state, call.data));
}

String typed(const Call& call) {
  if (current(call).letter == 0) return "";
  std::array<char, 4> bytes{};
  return {bytes.data(), put_letter(current(call).letter, bytes.data())};
}

struct Characters {
  uint32_t count = 0;
  std::string_view last;
};

Characters characters_of(std::string_view text, const Edition& edition) {
  Characters all;
  for (; !text.empty(); ++all.count) all.last = take_character(text, edition);
  return all;
}

/// Whether a full text still takes this frame's letter: an accent, or the rest of an emoji.
bool completes(std::string_view last, const Call& call) {
  if (!call.room.edition().unicode_text || last.empty()) return false;
  const String longer = String(last) + typed(call);
  // The skin tone of an emoji that found no room must not land on the letter before it.
  if (is_emoji_part(current(call).letter) && !is_emoji(longer)) return false;
  return characters_of(longer, call.room.edition()).count == 1;
}

/// A text, with this frame's letter added to it or its last one rubbed out.
Value edit(Call& call) {
  String text = call.argument(0, "texto").text();
  const double most = call.argument(1, "maximo").number_or(1000, range::index);
  const Edition& edition = call.room.edition();
  if (edition.unicode_text) call.room.budget.charge(Cost::unicode_byte.times(text));
  const auto [count, last] = characters_of(text, edition);
  const uint32_t letter = current(call).letter;
  if (letter == '\b') text.resize(text.size() - last.size());
  if (letter >= ' ' && (count < most || completes(last, call))) text += typed(call);
  return call.room.make.text(text);
}

Value is_typing(Call& call) {
  return call.room.make.boolean(((call.state.screen.typing >> call.data) & 1) != 0);
}

Value set_typing(Call& call) {
  const uint32_t bit = 1U << call.data;
  uint32_t& typing = call.state.screen.typing;
  typing = call.assigned().boolean() ? typing | bit : typing & ~bit;
  return {};
}

template <bool (Seats::*is)(size_t) const>
Value seat_is(Call& call) {
  return call.room.make.boolean((call.state.input.seats.*is)(call.data));
}

constexpr std::array pointer_members{
    property("x", [](Call& call) { return call.room.make.number(current(call).x); }),
    property("y", [](Call& call) { return call.room.make.number(current(call).y); }),
    property("enMundo", pointer_in_world),
    property("mantenido", press<Phase::held>),
    property("pulsado", press<Phase::pressed>),
    property("soltado", press<Phase::released>),
    since(2,
          property("rueda", [](Call& call) { return call.room.make.number(current(call).wheel); })),
    since(3, property("enInterfaz", pointer_on_interface)),
};

constexpr std::array input_members{
    query("mantenida", action<Phase::held>),
    query("pulsada", action<Phase::pressed>),
    query("soltada", action<Phase::released>),
    query("eje", axis),
    property("puntero", [](Call& call) { return call.room.kept.pointers[call.data]; }),
    since(2, property("ocupado", seat_is<&Seats::taken>)),
    since(2, property("conectado", seat_is<&Seats::connected>)),
    since(3, property("nombre",
                      [](Call& call) { return call.room.make.text(call.state.names[call.data]); })),
    since(2, property("escribiendo", is_typing, set_typing)),
    since(2, property("letra", [](Call& call) { return call.room.make.text(typed(call)); })),
    since(2, query("editar", edit)),
};

/// Made on first use: most games have one player.
Value player(Call& call) {
  const size_t index = player_argument(call);
  Room& room = call.room;
  if (room.kept.players[index].undefined()) {
    if (index > 0) {
      room.kept.pointers[index] =
          room.api.service("puntero", pointer_members, static_cast<int>(index));
    }
    room.kept.players[index] = room.api.service("entrada", input_members, static_cast<int>(index));
  }
  return room.kept.players[index];
}

constexpr std::array table_members{
    query("jugador", player),
    since(2, property("jugadores",
                      [](Call& call) {
                        return seat_list(call.room, ~uint32_t{call.state.input.seats.vacant});
                      })),
    since(2, property(
                 "enLinea",
                 [](Call& call) { return call.room.make.boolean(call.state.input.seats.online); })),
};

}  // namespace

void install_input(Room& room) {
  room.kept.pointers[0] = room.api.service("puntero", pointer_members);
  Value input = room.api.service("entrada", input_members);
  room.api.define(input, "entrada", table_members);
  room.api.set_global("entrada", std::move(input));
}

}  // namespace gg
