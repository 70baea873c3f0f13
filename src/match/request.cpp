#include "match/request.hpp"

#include "base/text.hpp"

namespace gg {
namespace {

size_t control(const JsonReader& place, const std::vector<std::string>& names,
               const std::string& name) {
  const std::optional<size_t> index = index_of(names, name);
  if (!index)
    place.refuse("nombra " + quote(name) + ", que el juego no tiene. Hay: " + listed(names));
  return *index;
}

PlayerInput read_player(const JsonReader& source, const Rules& rules) {
  PlayerInput player;
  if (const auto actions = source.find("acciones")) {
    for (size_t i = 0; i < actions->size(); ++i) {
      player.set(control(*actions, rules.actions, actions->at(i).text()), true);
    }
  }
  if (const auto axes = source.find("ejes")) {
    for (const std::string& name : axes->keys()) {
      player.axes[control(*axes, rules.axes, name)] = quantise_axis((*axes)[name].number());
    }
  }
  if (const auto pointer = source.find("puntero")) {
    player.x = quantise_pointer((*pointer)["x"].number());
    player.y = quantise_pointer((*pointer)["y"].number());
    player.pressing = pointer->flag("mantenido");
  }
  return player;
}

}  // namespace

Setup read_setup(const JsonReader& options, const Bundle& bundle) {
  Setup setup;
  setup.start = read_start(options);
  setup.bot = options.flag("bot");
  setup.timed = options.flag("medir");
  if (const auto text = options.find("grabacion")) {
    setup.tape = std::make_shared<Recording>(
        read_recording(text->text(), bundle, options.flag("otraVersion")));
    setup.start = setup.tape->start;
  }
  return setup;
}

Input read_input(const JsonReader& source, const Rules& rules) {
  Input input;
  if (const auto players = source.find("jugadores")) {
    if (players->size() > rules.players) {
      players->refuse("tiene mas jugadores que el juego, que admite " +
                      std::to_string(rules.players));
    }
    for (size_t i = 0; i < players->size(); ++i)
      input.players[i] = read_player(players->at(i), rules);
  }
  if (const auto play = source.find("jugada")) {
    input.play = static_cast<uint32_t>(play->integer(0, limit::legal_actions - 1) + 1);
  }
  return input;
}

}  // namespace gg
