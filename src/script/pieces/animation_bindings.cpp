#include "script/pieces/animation_bindings.hpp"

#include "script/calls/options.hpp"
#include "script/pieces/piece_handles.hpp"
#include "world/misuse.hpp"
#include "world/pieces/animation.hpp"

namespace gg {
namespace {

constexpr Range frame_ms{.min = 1, .max = 3'600'000, .whole = true, .lenient = true};

Vector<uint32_t> read_numbers(const Argument& list, size_t count, Range range) {
  Vector<uint32_t> numbers(count);
  for (size_t i = 0; i < count; ++i) numbers[i] = static_cast<uint32_t>(list.at(i).number(range));
  return numbers;
}

Animation listed_animation(const Argument& argument) {
  Options options(argument);
  const Argument frames = options.take("fotogramas");
  Animation animation;
  const size_t count = frames.size(1, limit::list_items);
  animation.frames = read_numbers(frames, count, range::index);
  animation.fps =
      options.take("fps").number_or(animation.fps, {.min = 0, .max = 240, .lenient = true});
  animation.loops = options.take("bucle").boolean_or(animation.loops);
  if (const Argument ms = options.take("ms", 2); ms.given()) {
    animation.ms = read_numbers(ms, ms.size(count, count), frame_ms);
  }
  options.finish();
  return animation;
}

[[noreturn]] void refuse_name(const Rules& rules, const String& atlas, const String& name) {
  const String start = atlas + "#";
  Reason::Texts known;
  for (const auto& [key, animation] : rules.animations) {
    if (key.starts_with(start)) known.push_back(key.substr(start.size()));
  }
  throw Misuse(slip::unknown_animation, {{"atlas", atlas}, {"nombre", name}, {"conocidas", known}});
}

Animation animation_of(const NamedAnimation& tag, Room& room) {
  room.budget.charge(Cost::animation + Cost::animation_frame.times(tag.frames));
  return {.frames = {tag.frames.begin(), tag.frames.end()},
          .ms = {tag.ms.begin(), tag.ms.end()},
          .loops = tag.loops};
}

/// A tag of the atlas that is the piece's image.
Animation named_animation(const Call& call) {
  const String name = call.argument(0, "animacion").text();
  Options options(call.argument(1, "opciones"));
  const Argument loops = options.take("bucle");
  options.finish();
  const String& image = self_piece(call).traits().image;
  const String atlas(image, 0, image.find('#'));
  const Rules& rules = *call.state.rules;
  const auto found = rules.animations.find(std::string_view(atlas + "#" + name));
  if (found == rules.animations.end()) refuse_name(rules, atlas, name);
  Animation animation = animation_of(found->second, call.room);
  animation.loops = loops.boolean_or(animation.loops);
  return animation;
}

}  // namespace

Value set_animation(Call& call) {
  const Argument wanted = call.argument(0, "animacion");
  Animation animation;
  if (wanted.is_text() && call.room.edition().named_animations) {
    animation = named_animation(call);
  } else if (!wanted.is_null()) {
    animation = listed_animation(wanted);
  }
  Piece& piece = self_piece(call);
  start_animation(piece, std::move(animation), call.state.world.time_in(piece.space));
  return {};
}

void play_image_tag(Call& call, Piece& piece, std::string_view before) {
  if (!call.room.edition().named_animations) return;
  const auto& tags = call.state.rules->animations;
  const auto found = tags.find(std::string_view(piece.traits().image));
  if (found == tags.end() && !tags.contains(before)) return;
  start_animation(piece, found == tags.end() ? Animation() : animation_of(found->second, call.room),
                  call.state.world.time_in(piece.space));
}

Value is_animated(Call& call) {
  const Piece& piece = self_piece(call);
  return call.room.make.boolean(is_animating(piece, call.state.world.time_in(piece.space)));
}

}  // namespace gg
