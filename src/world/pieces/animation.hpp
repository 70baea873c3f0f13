#pragma once

#include "world/pieces/piece.hpp"

namespace gg {

/// A list of image frames, and its pace.
struct Animation {
  Vector<uint32_t> frames;
  /// How long each lasts. Without them, `fps` says.
  Vector<uint32_t> ms;
  double fps = 10;
  bool loops = true;
};

// `now` is the time of the piece's space, in frames.

/// One with no frames stops it. The one that it already has goes on undisturbed.
void start_animation(Piece& piece, Animation animation, double now);
/// Shows the frame that is due.
void animate(Piece& piece, double now);
/// False once one that does not loop has shown its last frame in full.
[[nodiscard]] bool is_animating(const Piece& piece, double now);

}  // namespace gg
