#pragma once

#include "base/json_reader.hpp"
#include "levels/recipe.hpp"

// Reads the level format and the recipes of the tools. Each throws a Refusal that names the place.
namespace gg::levels {

inline constexpr const char* bad_level = "NIVEL_INVALIDO";
inline constexpr const char* newer_level = "FORMATO_NUEVO";

/// Ignores the document's witness and metrics: they are claims, and the validator makes its own.
[[nodiscard]] Level read_level(const JsonReader& document);

/// The knobs that a level says it was made for, to measure it against. Nothing if it names none.
[[nodiscard]] std::optional<Recipe> read_origin(const JsonReader& document, const Level& level);

/// Returns a complete recipe.
[[nodiscard]] Recipe read_recipe(const JsonReader& options);

}  // namespace gg::levels
