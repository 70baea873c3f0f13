// The native program with one fault, in frame 100, which the cross-check must catch and name. A
// script chooses it with a global function `perturbar`, which no other build calls: whatever that
// changes is the fault, and if it returns true, one operation too many is. Otherwise the last bit
// of the first dynamic piece's vx is flipped.

#include <bit>
#include <iostream>

#include "native/serve.hpp"
#include "script/room/engine.hpp"

namespace {

void flip_one_bit(gg::State& state) {
  for (gg::Piece* piece : state.world.pieces()) {
    if (piece->body_kind() != gg::BodyKind::dynamic) continue;
    const auto bits = std::bit_cast<uint32_t>(static_cast<float>(piece->motion(gg::Motion::vx)));
    state.world.set_motion(*piece, gg::Motion::vx, std::bit_cast<float>(bits ^ 1U));
    return;
  }
}

/// True if the game asks for one operation more.
bool change_a_value(gg::Room& room) {
  const gg::Uncharged unseen(room.runtime, room.edition());
  const gg::Value chosen = room.make.wrap(JS_GetGlobalObject(room.context))["perturbar"];
  if (!chosen.undefined()) return room.call(chosen).text() == "true";
  flip_one_bit(*room.state);
  return false;
}

void perturb(gg::Room& room) {
  if (room.state->frame != 100 || !change_a_value(room)) return;
  JS_Charge(room.context, 1);
  room.budget.allow(gg::limit::frame_operations);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an unexpected one should end the program loudly
int main() {
  gg::Responder responder;
  responder.tamper = perturb;
  gg::serve(responder, std::cin, std::cout);
}
