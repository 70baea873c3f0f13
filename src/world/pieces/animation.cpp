#include "world/pieces/animation.hpp"

#include <algorithm>
#include <numeric>

namespace gg {
namespace {

/// The place in the list that is due. Past the end of one that does not loop, its length.
size_t place_due(const Traits& traits, double now) {
  const auto count = static_cast<uint64_t>(traits.animation.size());
  const double elapsed = now - traits.animation_start;
  if (traits.animation_ms.empty()) {
    const auto shown = static_cast<uint64_t>(elapsed * traits.animation_fps / frames_per_second);
    return static_cast<size_t>(traits.animation_loops ? shown % count : std::min(shown, count));
  }
  const Vector<uint32_t>& lengths = traits.animation_ms;
  auto ms = static_cast<uint64_t>(elapsed * 1000 / frames_per_second);
  if (traits.animation_loops) ms %= std::accumulate(lengths.begin(), lengths.end(), uint64_t{0});
  size_t place = 0;
  while (place < lengths.size() && ms >= lengths[place]) ms -= lengths[place++];
  return place;
}

}  // namespace

void start_animation(Piece& piece, Animation animation, double now) {
  const Traits& old = piece.traits();
  if (old.animation == animation.frames && old.animation_ms == animation.ms &&
      old.animation_fps == animation.fps && old.animation_loops == animation.loops) {
    return;
  }
  Traits& traits = piece.edit();
  piece.animated = !animation.frames.empty();
  if (piece.animated) traits.image_frame = animation.frames.front();
  traits.animation = std::move(animation.frames);
  traits.animation_ms = std::move(animation.ms);
  traits.animation_fps = animation.fps;
  traits.animation_loops = animation.loops;
  traits.animation_start = now;
}

void animate(Piece& piece, double now) {
  const Traits& traits = piece.traits();
  const size_t place = std::min(place_due(traits, now), traits.animation.size() - 1);
  const double image_frame = traits.animation[place];
  if (image_frame != traits.image_frame) piece.edit_lively().image_frame = image_frame;
}

bool is_animating(const Piece& piece, double now) {
  return piece.animated && place_due(piece.traits(), now) < piece.traits().animation.size();
}

}  // namespace gg
