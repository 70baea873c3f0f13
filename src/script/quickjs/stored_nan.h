// Part of quickjs.c: the one NaN that typed arrays and DataView store, whatever the processor made.

static inline double js_stored_float64(double d) {
  return uint64_as_float64(isnan(d) ? 0x7ff8000000000000 : float64_as_uint64(d));
}

static inline float js_stored_float32(double d) {
  union {
    float f;
    uint32_t u32;
  } u = {.f = d};
  if (isnan(d)) u.u32 = 0x7fc00000;
  return u.f;
}
