// The native program with one fault: in frame 100 it flips the last bit of the first dynamic
// piece's vx. The cross-check must catch it and name it.

#include <bit>
#include <iostream>

#include "native/serve.hpp"

namespace {

void flip_one_bit(gg::State& state) {
  if (state.frame != 100) return;
  for (gg::Piece* piece : state.world.pieces()) {
    if (piece->body_kind() != gg::BodyKind::dynamic) continue;
    const auto bits = std::bit_cast<uint32_t>(static_cast<float>(piece->motion(gg::Motion::vx)));
    state.world.set_motion(*piece, gg::Motion::vx, std::bit_cast<float>(bits ^ 1U));
    return;
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an unexpected one should end the program loudly
int main() {
  gg::Responder responder;
  responder.tamper = flip_one_bit;
  gg::serve(responder, std::cin, std::cout);
}
