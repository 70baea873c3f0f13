#include <algorithm>

#include "script/calls/controls.hpp"
#include "script/groups.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

Effect read_sound(const Call& call) {
  Effect sound;
  sound.file = call.argument(0, "archivo").text();
  Options options(call.argument(1, "opciones"));
  options.fill(sound, sound_fields());
  sound.seat = audience_option(options);
  options.finish();
  return sound;
}

Value play(Call& call) {
  call.state.screen.emit(read_sound(call));
  return {};
}

Value set_music(Call& call) {
  const Argument file = call.argument(0, "archivo");
  Effect music;
  if (!file.is_null()) music.file = file.text();
  Options options(call.argument(1, "opciones"));
  music.volume = options.take("volumen").number_or(1, range::volume);
  const double fade =
      options.take("fundido", 2).number_or(0, {.min = 0, .max = 60, .lenient = true});
  options.finish();
  call.state.screen.music = std::move(music);
  call.state.screen.music_fade = fade;
  return {};
}

Value start_loop(Call& call) {
  Effect sound = read_sound(call);
  Screen& screen = call.state.screen;
  if (screen.loops.size() == limit::loops) {
    throw Misuse(slip::too_many_loops, {{"maximo", limit::loops}});
  }
  const Group* group = owning_group(call.room);
  screen.loops.push_back({.id = ++screen.last_loop_id,
                          .group = group == nullptr ? 0 : group->id,
                          .sound = std::move(sound)});
  return call.room.make.handle(Handle::loop, call.room.kept.loop, screen.last_loop_id);
}

/// Null once it has stopped. Using it then does nothing, since it could only have been heard.
Effect* looped(const Call& call) {
  Vector<Loop>& loops = call.state.screen.loops;
  const auto found = std::ranges::find(loops, call.self(Handle::loop), &Loop::id);
  return found == loops.end() ? nullptr : &found->sound;
}

Value get_loop_field(Call& call) {
  const Field<Effect>& field = sound_fields()[call.data];
  const Effect* sound = looped(call);
  return sound == nullptr ? call.room.make.number(field.usual.number)
                          : read_field(call.room, *sound, field);
}

Value set_loop_field(Call& call) {
  write_field(sound_fields()[call.data], call.assigned(), [&](auto member, auto value) {
    if (Effect* sound = looped(call)) sound->*member = std::move(value);
  });
  return {};
}

Value stop_loop(Call& call) {
  const Id id = call.self(Handle::loop);
  std::erase_if(call.state.screen.loops, [id](const Loop& loop) { return loop.id == id; });
  return {};
}

constexpr std::array loop_members{
    property("suena", [](Call& call) { return call.room.make.boolean(looped(call) != nullptr); }),
    command("parar", stop_loop),
};

constexpr Member loop_maker = since(2, command("bucle", start_loop));
constexpr std::array sound_members{command("tocar", play), command("musica", set_music),
                                   loop_maker};

}  // namespace

void install_sound(Room& room) {
  room.api.set_global("sonido", room.api.service("sonido", sound_members));
  if (!room.edition().includes(loop_maker.since)) return;
  room.kept.loop = room.api.service("bucle", loop_members);
  define_fields(room, room.kept.loop, "bucle", sound_fields(), group::common, get_loop_field,
                set_loop_field);
}

}  // namespace gg
