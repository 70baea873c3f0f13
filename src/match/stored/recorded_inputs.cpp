#include "match/stored/recorded_inputs.hpp"

#include <algorithm>

#include "match/refusals.hpp"

namespace gg {
namespace {

std::optional<uint32_t> find_channel(std::string_view name, std::span<const Channel> channels) {
  const auto found = std::ranges::find(channels, name, &Channel::name);
  if (found == channels.end()) return {};
  return static_cast<uint32_t>(found - channels.begin());
}

void read_channel(const JsonReader& pairs, uint32_t number, const InputBounds& bounds,
                  std::vector<Change>& changes) {
  if (pairs.size() % 2 != 0) pairs.refuse(refusals::odd_pairs);
  const Channel& channel = bounds.channels[number];
  // Only the clock and the seats are read at the start, before the first frame.
  const bool early = channel.kind == Channel::Kind::clock || channel.kind == Channel::Kind::seats;
  int64_t frame = 0;
  for (size_t i = 0; i < pairs.size(); i += 2) {
    frame += pairs.at(i).integer(i == 0 && early ? 0 : 1, longest_match);
    if (frame > bounds.last_frame) pairs.at(i).refuse(refusals::after_the_end);
    changes.push_back({.frame = static_cast<Frame>(frame),
                       .channel = number,
                       .value = pairs.at(i + 1).integer(channel.min, channel.max)});
  }
}

/// `changes` must be in order of frame.
std::string pack(std::span<const Change> changes, std::span<const Channel> channels) {
  InputPacker packer;
  Input input;
  for (size_t i = 0; i < changes.size(); ++i) {
    const auto [frame, channel, value] = changes[i];
    channels[channel].set(input, value);
    if (i + 1 == changes.size() || changes[i + 1].frame != frame)
      packer.note(frame, input, channels);
  }
  return packer.text();
}

}  // namespace

RecordedInputs read_pairs(const JsonReader& inputs, const InputBounds& bounds) {
  std::vector<Change> changes;
  // A channel's changes are two of its values each, and at most one a frame.
  changes.reserve(std::min(inputs.values() / 2, inputs.keys().size() * (bounds.last_frame + 1)));
  for (const std::string& name : inputs.keys()) {
    if (const auto number = find_channel(name, bounds.channels)) {
      read_channel(inputs[name], *number, bounds, changes);
    } else if (!bounds.drops_others) {
      inputs[name].refuse(refusals::unknown_channel);
    }
  }
  // In place. A channel changes once in a frame, so the order within one does not matter.
  std::ranges::sort(changes, {}, &Change::frame);
  return {.channels = {bounds.channels.begin(), bounds.channels.end()},
          .packed = pack(changes, bounds.channels)};
}

std::optional<std::string> pairs_text(const RecordedInputs& inputs, size_t max_bytes) {
  struct Column {
    std::string numbers;
    uint64_t frame = 0;
    int64_t value = 0;
  };
  std::vector<Column> columns(inputs.channels.size());
  size_t bytes = 0;
  for (InputUnpacker unpacker = inputs.unpacker(); unpacker.advance();) {
    for (size_t i = 0; i < columns.size(); ++i) {
      Column& column = columns[i];
      const int64_t value = inputs.channels[i].get(unpacker.input());
      if (value == std::exchange(column.value, value)) continue;
      const uint64_t wait = unpacker.frame() - std::exchange(column.frame, unpacker.frame());
      const std::string pair = "," + std::to_string(wait) + "," + std::to_string(value);
      column.numbers += pair;
      bytes += pair.size();
    }
    if (bytes > max_bytes) return {};
  }
  std::string text = "{";
  for (size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].numbers.empty()) continue;
    if (text.size() > 1) text += ',';
    text.append(json_text(inputs.channels[i].name)).append(":[").append(columns[i].numbers, 1);
    text += ']';
  }
  return std::move(text) + "}";
}

RecordedInputs read_packed(const JsonReader& names, const JsonReader& text,
                           const InputBounds& bounds) {
  if (names.size() > limit::object_keys) {
    names.refuse(Reason(refusals::too_many_channels, {{"maximo", limit::object_keys}}));
  }
  RecordedInputs inputs{.packed = text.text()};
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string name = names.at(i).text();
    const std::optional<uint32_t> number = find_channel(name, bounds.channels);
    if (!number && !bounds.drops_others) names.at(i).refuse(refusals::unknown_channel);
    inputs.channels.push_back(number ? bounds.channels[*number] : dropped_channel(name));
  }
  for (InputUnpacker unpacker = inputs.unpacker(); !unpacker.done();) {
    const uint64_t sound = unpacker.frame();
    if (!unpacker.advance()) text.refuse(Reason(refusals::damaged_inputs, {{"cuadro", sound}}));
    if (unpacker.frame() > bounds.last_frame) text.refuse(refusals::after_the_end);
  }
  return inputs;
}

}  // namespace gg
