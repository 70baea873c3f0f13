#pragma once

#include "explorer/searches/roamer.hpp"

namespace gg::explorer {

/// Looks for moments from which the match goes on, but nothing new can happen. Where the roamer has
/// found no way out, it searches afresh from inside, for about `frames` in all.
void find_dead_ends(Scout& scout, Roamer& roamer, uint64_t frames);
/// Takes back those from which the roamer has since found a way to the start or to a win.
void review_dead_ends(Scout& scout, const Roamer& roamer);

}  // namespace gg::explorer
