#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "match/stored/recorded_inputs.hpp"

using namespace gg;

namespace {

std::vector<Channel> every_channel() {
  Rules rules;
  rules.edition = Edition(Edition::newest);
  rules.players = max_players;
  rules.wall_clock = true;
  for (size_t i = 0; i < max_actions; ++i) rules.actions.push_back("a" + std::to_string(i));
  for (size_t i = 0; i < max_axes; ++i) rules.axes.push_back("e" + std::to_string(i));
  return channels_of(rules);
}

}  // namespace

TEST_CASE("any inputs come back from both formats") {
  const std::vector<Channel> channels = every_channel();
  Random random(1);
  std::vector<Input> inputs(1);
  InputPacker packer;
  for (Frame frame = 1; frame <= 500; ++frame) {
    Input input = inputs.back();
    for (uint64_t left = random.below(3) * random.below(100); left > 0; --left) {
      const Channel& channel = channels[static_cast<size_t>(random.below(channels.size()))];
      channel.set(input, random.between(channel.min, channel.max));
    }
    packer.note(frame, inputs.emplace_back(input), channels);
  }
  const RecordedInputs packed{.channels = channels, .packed = packer.text()};
  InputUnpacker unpacker = packed.unpacker();
  for (Frame frame = 0; frame < inputs.size(); ++frame) {
    REQUIRE(unpacker.advance_to(frame) == inputs[frame]);
  }
  const std::string pairs = pairs_text(packed, limit::plain_recording_bytes).value();
  CHECK(read_pairs(JsonReader::open(pairs), {.channels = channels, .last_frame = 500}).packed ==
        packed.packed);
}

TEST_CASE("the longest match fits in a recording, though every channel swings in every frame") {
  const std::vector<Channel> channels = every_channel();
  Input low;
  Input high;
  for (const Channel& channel : channels) {
    channel.set(low, channel.min);
    channel.set(high, channel.max);
  }
  InputPacker packer;
  packer.note(1, low, channels);
  const size_t before = packer.text().size();
  packer.note(2, high, channels);
  const uint64_t inputs = uint64_t{packer.text().size() - before} * longest_match;
  // An escape takes six bytes for one.
  const uint64_t data = limit::published_keys * (limit::json_bytes + (6 * limit::text_bytes));
  CHECK(inputs + data + (2 * limit::bundle_bytes) < limit::recording_bytes);
}
