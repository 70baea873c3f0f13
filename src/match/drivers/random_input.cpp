#include "match/drivers/random_input.hpp"

namespace gg {
namespace {

int64_t random_value(const Channel& channel, const Rules& rules, Random& random) {
  using Kind = Channel::Kind;
  if (channel.kind == Kind::x) return random.between(0, static_cast<int64_t>(rules.screen_width));
  if (channel.kind == Kind::y) return random.between(0, static_cast<int64_t>(rules.screen_height));
  // Keys give an axis its ends and its middle, so those come up most.
  if (channel.kind == Kind::axis && random.below(4) != 0) return random.between(-1, 1) * axis_steps;
  return random.between(channel.min, channel.max);
}

}  // namespace

Input random_input(const Simulation& simulation, uint64_t seed) {
  const Bundle& bundle = simulation.bundle();
  const uint64_t frame = simulation.frame();
  Input input;
  uint64_t stream = 0;
  for (const Channel& channel : bundle.channels) {
    stream += uint64_t{1} << 32;
    if (channel.kind >= Channel::Kind::play) continue;
    // Each control keeps a pace of its own, from taps to long holds, and changes it every 5 s.
    const uint64_t hold = uint64_t{2} << Random(~seed, stream + (frame / 300)).below(6);
    Random random(seed, stream + (frame / hold * hold));
    channel.set(input, random_value(channel, bundle.rules, random));
  }
  const size_t legal = simulation.state().turn.actions.size();
  Random random(seed, frame + 1);
  if (legal > 0 && random.below(8) == 0)
    input.play = static_cast<uint32_t>(random.below(legal) + 1);
  for (size_t player = 0; player < bundle.rules.players && bundle.rules.edition.seats; ++player) {
    static constexpr std::u32string_view letters = U"aZ7 \u00f1\U0001f600\b\b\n";
    PlayerInput& hand = input.players[player];
    if (random.below(64) == 0) hand.wheel = static_cast<int8_t>(random.between(-3, 3));
    if (((simulation.state().screen.typing >> player) & 1) != 0 && random.below(4) == 0) {
      hand.letter = letters[static_cast<size_t>(random.below(letters.size()))];
    }
  }
  return input;
}

}  // namespace gg
