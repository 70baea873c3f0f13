// The only transcendental functions that a match may call: musl's, compiled from the same source
// for every target. The private names keep compilers from folding, merging or replacing the calls.
// What IEEE 754 defines exactly (sqrt, floor, fmod and the like) comes from the system.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

double gg_acos(double x);
double gg_acosh(double x);
double gg_asin(double x);
double gg_asinh(double x);
double gg_atan(double x);
double gg_atanh(double x);
double gg_cbrt(double x);
double gg_cos(double x);
double gg_cosh(double x);
double gg_exp(double x);
double gg_expm1(double x);
double gg_log(double x);
double gg_log10(double x);
double gg_log1p(double x);
double gg_log2(double x);
double gg_sin(double x);
double gg_sinh(double x);
double gg_tan(double x);
double gg_tanh(double x);

double gg_atan2(double y, double x);
double gg_hypot(double x, double y);
double gg_pow(double x, double y);

float gg_atanf(float x);
float gg_cosf(float x);
float gg_sinf(float x);
float gg_atan2f(float y, float x);

#ifdef __cplusplus
}
#endif
