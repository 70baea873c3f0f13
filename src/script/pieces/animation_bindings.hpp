#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// `pieza.animar` and `pieza.animando`.
Value set_animation(Call& call);
Value is_animated(Call& call);

/// Starts the tag that a piece's new image names, as in `"bicho.json#Andar"`. If it names none and
/// the image `before` did, that one stops.
void play_image_tag(Call& call, Piece& piece, std::string_view before = {});

}  // namespace gg
