#pragma once

#include "script/calls/options.hpp"

namespace gg {

// The makers of `mundo` and `pantalla`. For those that both have, `Call::data` is the `Space`.
Value create_figure(Call& call);
Value create_text(Call& call);
Value create_grid(Call& call);
Value create_panel(Call& call);
Value create_button(Call& call);

/// Takes the motion and the given groups of fields, refuses any other option, and makes the piece.
Value finish_piece(Call& call, Options& options, PieceSpec spec, uint8_t groups);

/// `puntos`, for a polygon or a line.
[[nodiscard]] Outline read_outline(const Argument& list, Shape shape, BodyKind body);
/// The id of `mascara`, or 0.
[[nodiscard]] Id mask_for(Space space, const Argument& argument);
[[nodiscard]] Range motion_range(Motion which);
/// Sets the width and height of a shape that is sized some other way.
void derive_size(Shape shape, Traits& traits);
/// Throws Misuse unless `field` ("ancho", "alto" or "radio") sizes this shape.
void check_sized_by(Shape shape, std::string_view field);
/// Throws Misuse if a button's `accion` is not in the manifest.
void check_shortcut(const State& state, const Traits& traits);

}  // namespace gg
