#include "match/requests/request.hpp"

namespace gg {

Setup read_setup(const JsonReader& options, const Bundle& bundle) {
  Setup setup;
  setup.start = read_start(options);
  setup.bot = options.flag(wire::OpcionesDePartida::bot);
  setup.timed = options.flag(wire::OpcionesDePartida::medir);
  if (const auto every = options.find(wire::OpcionesDePartida::perfilarCada)) {
    setup.profile_every = static_cast<Frame>(every->integer(1, UINT32_MAX));
  }
  if (const auto text = options.find(wire::OpcionesDePartida::grabacion)) {
    setup.tape = std::make_shared<Recording>(
        read_recording(text->text(), bundle, options.flag(wire::OpcionesDePartida::otraVersion)));
    setup.start = setup.tape->start;
  }
  return setup;
}

Input input_from(const InputNumbers& numbers) {
  const double* next = numbers.data();
  Input input{.play = static_cast<uint32_t>(*next++)};
  for (PlayerInput& player : input.players) {
    player.actions = static_cast<uint32_t>(*next++);
    player.x = quantise_pointer(*next++);
    player.y = quantise_pointer(*next++);
    player.pressing = *next++ != 0;
    player.wheel = static_cast<int8_t>(std::clamp<double>(*next++, -wheel_reach, wheel_reach));
    player.letter = static_cast<uint32_t>(*next++);
    for (int8_t& axis : player.axes) axis = quantise_axis(*next++);
  }
  return input;
}

}  // namespace gg
