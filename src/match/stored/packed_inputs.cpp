#include "match/stored/packed_inputs.hpp"

#include <bit>
#include <optional>
#include <utility>

namespace gg {
namespace {

/// A digit holds five bits of a number, lowest first, and a sixth that says that more follow.
constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr unsigned digit_bits = 5;
constexpr unsigned more = 1U << digit_bits;
/// Enough for any change of the clock, which is the widest channel.
constexpr unsigned number_bits = 55;
constexpr size_t channels_per_mask = 30;

constexpr uint8_t no_digit = 0xff;
constexpr auto digit_values = [] {
  std::array<uint8_t, 256> values{};
  values.fill(no_digit);
  for (size_t i = 0; i < digits.size(); ++i) {
    values[static_cast<uint8_t>(digits[i])] = static_cast<uint8_t>(i);
  }
  return values;
}();

std::optional<uint64_t> take_number(std::string_view& text) {
  uint64_t number = 0;
  for (unsigned shift = 0; shift < number_bits && !text.empty(); shift += digit_bits) {
    const uint8_t digit = digit_values[static_cast<uint8_t>(text.front())];
    if (digit == no_digit) break;
    text.remove_prefix(1);
    number |= uint64_t{digit % more} << shift;
    if (digit < more) return number;
  }
  return {};
}

/// The sign goes in the lowest bit.
uint64_t fold(int64_t difference) {
  return (static_cast<uint64_t>(std::abs(difference)) << 1U) | (difference < 0 ? 1U : 0U);
}

int64_t unfold(uint64_t number) {
  const auto size = static_cast<int64_t>(number >> 1U);
  return number % 2 == 0 ? size : -size;
}

std::span<const Channel> take_masked(std::span<const Channel>& channels) {
  const auto taken = channels.first(std::min(channels.size(), channels_per_mask));
  channels = channels.subspan(taken.size());
  return taken;
}

}  // namespace

void InputPacker::put(uint64_t number) {
  for (; number >= more; number >>= digit_bits) text_.push(digits[more + (number % more)]);
  text_.push(digits[number]);
}

void InputPacker::note(Frame frame, const Input& input, std::span<const Channel> channels) {
  if (input == input_) return;
  put(frame - std::exchange(frame_, frame));
  while (!channels.empty()) {
    const std::span<const Channel> masked = take_masked(channels);
    uint32_t mask = 0;
    for (size_t i = 0; i < masked.size(); ++i) {
      if (masked[i].get(input) != masked[i].get(input_)) mask |= 1U << i;
    }
    put(mask);
    for (; mask != 0; mask &= mask - 1) {
      const Channel& channel = masked[std::countr_zero(mask)];
      if (!channel.is_flag()) put(fold(channel.get(input) - channel.get(input_)));
    }
  }
  input_ = input;
}

const Input& InputUnpacker::advance_to(Frame frame) {
  for (;;) {
    std::string_view ahead = rest_;
    const std::optional<uint64_t> wait = take_number(ahead);
    if (!wait || frame_ + *wait > frame) return input_;
    advance();
  }
}

bool InputUnpacker::advance() {
  const std::optional<uint64_t> wait = take_number(rest_);
  if (!wait) return false;
  frame_ += *wait;
  for (std::span<const Channel> channels = channels_; !channels.empty();) {
    const std::span<const Channel> masked = take_masked(channels);
    const std::optional<uint64_t> mask = take_number(rest_);
    if (!mask || (*mask >> masked.size()) != 0) return false;
    for (uint64_t left = *mask; left != 0; left &= left - 1) {
      if (!change(masked[std::countr_zero(left)])) return false;
    }
  }
  return true;
}

bool InputUnpacker::change(const Channel& channel) {
  const int64_t before = channel.get(input_);
  if (channel.is_flag()) {
    channel.set(input_, 1 - before);
    return true;
  }
  const std::optional<uint64_t> difference = take_number(rest_);
  if (!difference) return false;
  const int64_t value = before + unfold(*difference);
  if (value < channel.min || value > channel.max) return false;
  channel.set(input_, value);
  return true;
}

}  // namespace gg
