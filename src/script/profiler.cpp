#include "script/profiler.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <limits>
#include <ranges>

#include "script/quickjs/compiler.h"

namespace gg {
namespace {

constexpr size_t max_samples = size_t{1} << 17;
constexpr size_t max_calls = size_t{1} << 15;
constexpr int max_sampled_depth = 128;
constexpr int64_t max_stride = 32;
/// Ticks. A coarse clock owes some between its steps, but an error in the cost must not add up.
constexpr double most_debt = 10;

double now_in_ticks() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::micro>(time).count() / Profile::tick_microseconds;
}

/// The least of several tries, since the process may be interrupted in any.
double cost_of_reading() {
  constexpr int readings = 1000;
  double least = std::numeric_limits<double>::max();
  for (int attempt = 0; attempt < 5; ++attempt) {
    const double start = now_in_ticks();
    for (int i = 1; i < readings; ++i) (void)now_in_ticks();
    least = std::min(least, now_in_ticks() - start);
  }
  return least / readings;
}

Profile::Place place_of(JSContext* context, JSPeekedCall call) {
  Profile::Place place;
  place.line = JS_PeekLine(context, call, &place.column);
  return place;
}

std::string built_in_name(JSValueConst function) {
  const JSValue name = JS_PeekFunctionName(function);
  if (JS_IsString(name) == 0) return "";
  std::array<uint16_t, 40> units{};
  const int count = JS_PeekText(name, units.data(), units.size());
  std::string text;
  for (const uint16_t unit : std::span(units).first(static_cast<size_t>(count))) {
    text += unit < 128 ? static_cast<char>(unit) : '?';
  }
  return text;
}

}  // namespace

void Profiler::begin_frame(Room& room) {
  room_ = &room;
  JSRuntime* runtime = JS_GetRuntime(room.context);
  JS_SetRunObserver(
      runtime,
      [](void* self, const void* /*code*/, const uint8_t* from, const uint8_t* to) {
        static_cast<Profiler*>(self)->on_run(from, to);
      },
      this);
  JS_SetCallObserver(runtime, [](void* self, JSValueConst ended) {
    static_cast<Profiler*>(self)->on_call(ended);
  });
  ++profile_.frames;
  // A host compiles the way to its clock as it is used, so readings get several times cheaper.
  if (std::has_single_bit(++frames_begun_)) reading_cost_ = cost_of_reading();
  stride_ = 1;
  next_reading_ = std::numeric_limits<int64_t>::max();
  last_reading_ = now_in_ticks();
}

void Profiler::end_frame(const char* last_work) {
  if (room_ == nullptr) return;
  book(last_work);
  JSRuntime* runtime = JS_GetRuntime(std::exchange(room_, nullptr)->context);
  JS_SetRunObserver(runtime, nullptr, nullptr);
  JS_SetCallObserver(runtime, nullptr);
}

void Profiler::book(const char* work) {
  if (room_ == nullptr) return;
  if (const uint32_t ticks = ticks_due()) {
    add({.call = named_call(0, Profile::Kind::engine, work), .ticks = ticks});
  }
  // Readings start close together, or a short script would end before the first.
  stride_ = 1;
  next_reading_ = std::numeric_limits<int64_t>::max();
}

Profile Profiler::take() {
  script_calls_.clear();
  named_calls_.clear();
  grain_ = 1;
  return std::exchange(profile_, {});
}

void Profiler::on_run(const uint8_t* from, const uint8_t* to) {
  const int64_t budget = JS_GetBudget(JS_GetRuntime(room_->context));
  if (budget > next_reading_) return;
  stride_ = std::min(stride_ + 1, max_stride);
  next_reading_ = budget - stride_;
  if (const uint32_t ticks = ticks_due()) {
    // The time belongs to the whole run, so its samples are spread over it.
    add(sample_script(to == from ? to : to - dice_.below(static_cast<uint64_t>(to - from)), ticks));
  }
}

void Profiler::on_call(JSValueConst ended) {
  const uint32_t ticks = ticks_due();
  if (ticks == 0) return;
  Profile::Sample sample = sample_script(nullptr, ticks);
  if (JS_IsObject(ended) != 0) {
    const std::string member = room_->api.name_of_member(ended);
    const std::string name = member.empty() ? built_in_name(ended) : member;
    const auto kind = member.empty() ? Profile::Kind::built_in : Profile::Kind::api;
    if (!name.empty()) sample.call = named_call(sample.call, kind, name);
  }
  add(sample);
}

uint32_t Profiler::ticks_due() {
  const double now = now_in_ticks();
  unbooked_ += now - std::exchange(last_reading_, now) - reading_cost_;
  unbooked_ = std::max(unbooked_, -most_debt);
  if (unbooked_ < grain_) return 0;
  const auto ticks = static_cast<uint32_t>(std::min(unbooked_, 1e9));
  unbooked_ -= ticks;
  return ticks;
}

Profile::Sample Profiler::sample_script(const uint8_t* pc, uint32_t ticks) {
  std::array<JSPeekedCall, max_sampled_depth> stack;  // NOLINT(*-member-init)
  const int depth = JS_PeekStack(JS_GetRuntime(room_->context), stack.data(), max_sampled_depth);
  if (depth == 0) return {.call = named_call(0, Profile::Kind::engine, "motor"), .ticks = ticks};
  if (pc != nullptr) stack[0].pc = pc;
  uint32_t call = 0;
  for (const JSPeekedCall& peeked :
       std::span(stack).first(static_cast<size_t>(depth)) | std::views::reverse) {
    call = script_call(call, peeked.code);
  }
  return {.call = call, .place = place_of(room_->context, stack[0]), .ticks = ticks};
}

uint32_t Profiler::script_call(uint32_t parent, const void* code) {
  if (const auto known = script_calls_.find({parent, code}); known != script_calls_.end()) {
    return known->second;
  }
  if (profile_.calls.size() >= max_calls) return parent;
  std::array<char, 128> name{};
  profile_.calls.push_back({.parent = parent,
                            .kind = Profile::Kind::script,
                            .name = JS_PeekName(room_->context, code, name.data(), name.size()),
                            .start = place_of(room_->context, {.code = code}),
                            .number = JS_FunctionNumber(code)});
  return script_calls_[{parent, code}] = static_cast<uint32_t>(profile_.calls.size() - 1);
}

uint32_t Profiler::named_call(uint32_t parent, Profile::Kind kind, const std::string& name) {
  const auto [entry, is_new] =
      named_calls_.try_emplace({parent, kind, name}, static_cast<uint32_t>(profile_.calls.size()));
  if (is_new) profile_.calls.push_back({.parent = parent, .kind = kind, .name = name});
  return entry->second;
}

void Profiler::add(Profile::Sample sample) {
  std::vector<Profile::Sample>& samples = profile_.samples;
  if (samples.size() == max_samples) {
    // One of each two stands for both, chosen in proportion to its length.
    for (size_t i = 0; i < max_samples / 2; ++i) {
      const Profile::Sample first = samples[2 * i];
      const Profile::Sample second = samples[(2 * i) + 1];
      samples[i] = dice_.below(uint64_t{first.ticks} + second.ticks) < first.ticks ? first : second;
      samples[i].ticks = first.ticks + second.ticks;
    }
    samples.resize(max_samples / 2);
    grain_ *= 2;
  }
  samples.push_back(sample);
  // Taking the sample is no part of the game's time.
  last_reading_ = now_in_ticks();
}

}  // namespace gg
