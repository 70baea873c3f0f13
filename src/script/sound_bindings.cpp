#include "script/bindings.hpp"
#include "script/options.hpp"

namespace gg {
namespace {

Value play(Call& call) {
  Effect sound;
  sound.file = call.argument(0, "archivo").text();
  Options options(call.argument(1, "opciones"));
  options.fill(sound, effect_fields(EffectKind::sound));
  options.finish();
  call.state.screen.emit(std::move(sound));
  return {};
}

Value set_music(Call& call) {
  const Argument file = call.argument(0, "archivo");
  Effect music;
  if (!file.is_null()) music.file = file.text();
  Options options(call.argument(1, "opciones"));
  music.volume = options.take("volumen").number_or(1, range::share);
  options.finish();
  call.state.screen.music = std::move(music);
  return {};
}

constexpr std::array sound_members{command("tocar", play), command("musica", set_music)};

}  // namespace

void install_sound(Room& room) { room.set_global("sonido", room.service("sonido", sound_members)); }

}  // namespace gg
