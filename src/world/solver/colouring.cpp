#include "world/solver/colouring.hpp"

#include <algorithm>
#include <bit>

namespace gg {
namespace {

struct Palette {
  /// Of the first 32 colours.
  uint32_t used;
  /// One more than its highest colour.
  int32_t next;
};

/// The lowest colour that both have free. Past 32, the one after all of theirs: it takes no search.
int32_t share_colour(Palette& a, Palette& b) {
  int32_t colour = std::countr_one(a.used | b.used);
  if (colour < 32) {
    a.used |= 1U << colour;
    b.used |= 1U << colour;
  } else {
    colour = std::max(a.next, b.next);
  }
  a.next = std::max(a.next, colour + 1);
  b.next = std::max(b.next, colour + 1);
  return colour;
}

}  // namespace

Colouring::Colouring(const Scratch<Link>& links, int32_t slot_count)
    : order(links.size()), ends(links.size()) {
  const int32_t count = links.size();
  const Scratch<Palette> palettes(slot_count);
  std::fill_n(palettes.begin(), slot_count, Palette{});
  // Each colour has two bins: of links with two points, and of those with one.
  const Scratch<int32_t> bins(count);
  int32_t colours = 0;
  const auto paint = [&](int32_t i, int32_t colour) {
    bins[i] = (2 * colour) + (links[i].two_points ? 0 : 1);
    colours = std::max(colours, colour + 1);
  };
  for (int32_t i = 0; i < count; ++i) {
    const Link& link = links[i];
    if (!link.a_fixed && !link.b_fixed) paint(i, share_colour(palettes[link.a], palettes[link.b]));
  }
  for (int32_t i = 0; i < count; ++i) {
    const Link& link = links[i];
    if (link.a_fixed || link.b_fixed) paint(i, palettes[link.a_fixed ? link.b : link.a].next++);
  }

  const Scratch<int32_t> places((2 * colours) + 1);
  std::fill_n(places.begin(), (2 * colours) + 1, 0);
  for (int32_t i = 0; i < count; ++i) ++places[bins[i] + 1];
  for (int32_t bin = 0; bin < 2 * colours; ++bin) places[bin + 1] += places[bin];
  for (int32_t colour = 1; colour <= colours; ++colour) ends.push(places[2 * colour]);
  for (int32_t i = 0; i < count; ++i) order[places[bins[i]]++] = i;
}

}  // namespace gg
