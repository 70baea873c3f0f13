#pragma once

#include "script/calls/call.hpp"

namespace gg {

/// `juego.anotar` and `juego.vigilar`.
Value annotate(Call& call);
Value watch(Call& call);
/// Reads every watched value.
void publish_watched(Room& room);

[[nodiscard]] Published* find_published(State& state, std::string_view key);

}  // namespace gg
