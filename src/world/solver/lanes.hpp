// Four floats at a time: SSE2, NEON or WebAssembly's SIMD128. Only what all three round alike is
// here: add, subtract, multiply, divide, square root, compare and select.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#define GG_LANES [[gnu::always_inline]] inline

namespace gg::lanes {

inline constexpr int width = 4;

using Floats = float __attribute__((vector_size(16)));
/// What a comparison gives: all ones in the lanes where it holds.
using Mask = int32_t __attribute__((vector_size(16)));
using Indices = std::array<int32_t, width>;

GG_LANES Floats all(float value) { return Floats{value, value, value, value}; }
GG_LANES Floats select(Mask mask, Floats yes, Floats no) { return mask ? yes : no; }
// The machines' own minimum and maximum disagree on NaN and on the sign of zero.
GG_LANES Floats min(Floats a, Floats b) { return b < a ? b : a; }
GG_LANES Floats max(Floats a, Floats b) { return a < b ? b : a; }
GG_LANES Floats clamp(Floats value, Floats low, Floats high) { return max(min(value, high), low); }

GG_LANES Floats sqrt(Floats value) {
  return Floats{__builtin_sqrtf(value[0]), __builtin_sqrtf(value[1]), __builtin_sqrtf(value[2]),
                __builtin_sqrtf(value[3])};
}

/// 0 where the value is not positive.
GG_LANES Floats inverse(Floats value) { return select(value > 0, 1 / value, Floats{}); }

struct Vec {
  Floats x;
  Floats y;
};

GG_LANES Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
GG_LANES Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
GG_LANES Vec operator*(Floats scale, Vec v) { return {scale * v.x, scale * v.y}; }
GG_LANES Floats dot(Vec a, Vec b) { return (a.x * b.x) + (a.y * b.y); }
GG_LANES Floats cross(Vec a, Vec b) { return (a.x * b.y) - (a.y * b.x); }
GG_LANES Vec select(Mask mask, Vec yes, Vec no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y)};
}

/// `v` turned by the angle whose cosine and sine are `by`.
GG_LANES Vec turn(Vec by, Vec v) {
  return {(by.x * v.x) - (by.y * v.y), (by.y * v.x) + (by.x * v.y)};
}

/// The cosine and sine of what a body turns in one step, through the tangent of half the angle.
/// It always has length 1, and is within 0.004 radians at Box2D's limit of a quarter turn.
GG_LANES Vec rotation(Floats angle) {
  const Floats x = clamp(angle, all(-3), all(3));
  const Floats x2 = x * x;
  const Floats t = x * (0.5F + (x2 * (1.0F / 24 + (x2 * (1.0F / 240 + (x2 * (17.0F / 40320)))))));
  const Floats scale = 1 / (1 + (t * t));
  return {(1 - (t * t)) * scale, (t + t) * scale};
}

/// Four records of four floats, or the same with a vector for each field.
struct Square {
  Floats a, b, c, d;
};

GG_LANES Square transposed(Square in) {
  const Floats ab_low = __builtin_shufflevector(in.a, in.b, 0, 4, 1, 5);
  const Floats ab_high = __builtin_shufflevector(in.a, in.b, 2, 6, 3, 7);
  const Floats cd_low = __builtin_shufflevector(in.c, in.d, 0, 4, 1, 5);
  const Floats cd_high = __builtin_shufflevector(in.c, in.d, 2, 6, 3, 7);
  return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
          __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
          __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
          __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

template <class T>
GG_LANES Floats record_at(const T* records, int32_t index) {
  static_assert(sizeof(T) == sizeof(Floats));
  Floats record;
  std::memcpy(&record, records + index, sizeof record);
  return record;
}

template <class T>
GG_LANES Square gather(const T* records, const Indices& at) {
  return transposed({record_at(records, at[0]), record_at(records, at[1]),
                     record_at(records, at[2]), record_at(records, at[3])});
}

template <class T>
GG_LANES void scatter(T* records, const Indices& at, Square fields) {
  static_assert(sizeof(T) == sizeof(Floats));
  const Square rows = transposed(fields);
  std::memcpy(static_cast<void*>(records + at[0]), &rows.a, sizeof(T));
  std::memcpy(static_cast<void*>(records + at[1]), &rows.b, sizeof(T));
  std::memcpy(static_cast<void*>(records + at[2]), &rows.c, sizeof(T));
  std::memcpy(static_cast<void*>(records + at[3]), &rows.d, sizeof(T));
}

}  // namespace gg::lanes
