// Included before each of musl's files, to compile it under the names of gg_libm.h.
#pragma once

// The system's declarations come first, while its names still mean what they say.
#include <math.h>

#include "gg_libm.h"

// On arm64 this macro sends log, log2 and pow down a fused path, whatever -ffp-contract says.
#undef __FP_FAST_FMA

#undef hidden
#define hidden

#define acos gg_acos
#define acosh gg_acosh
#define asin gg_asin
#define asinh gg_asinh
#define atan gg_atan
#define atan2 gg_atan2
#define atan2f gg_atan2f
#define atanf gg_atanf
#define atanh gg_atanh
#define cbrt gg_cbrt
#define cos gg_cos
#define cosf gg_cosf
#define cosh gg_cosh
#define exp gg_exp
#define expm1 gg_expm1
#define hypot gg_hypot
#define log gg_log
#define log10 gg_log10
#define log1p gg_log1p
#define log2 gg_log2
#define pow gg_pow
#define sin gg_sin
#define sinf gg_sinf
#define sinh gg_sinh
#define tan gg_tan
#define tanh gg_tanh

#define __cos gg_musl_cos
#define __cosdf gg_musl_cosdf
#define __exp_data gg_musl_exp_data
#define __expo2 gg_musl_expo2
#define __log2_data gg_musl_log2_data
#define __log_data gg_musl_log_data
#define __math_divzero gg_musl_math_divzero
#define __math_invalid gg_musl_math_invalid
#define __math_oflow gg_musl_math_oflow
#define __math_uflow gg_musl_math_uflow
#define __math_xflow gg_musl_math_xflow
#define __pow_log_data gg_musl_pow_log_data
#define __rem_pio2 gg_musl_rem_pio2
#define __rem_pio2_large gg_musl_rem_pio2_large
#define __rem_pio2f gg_musl_rem_pio2f
#define __sin gg_musl_sin
#define __sindf gg_musl_sindf
#define __tan gg_musl_tan

// Only declared, but with types that clash with glibc's functions of the same names.
#define __cosl gg_musl_cosl
#define __sinl gg_musl_sinl
#define __tanl gg_musl_tanl
#define __lgamma_r gg_musl_lgamma_r
#define __lgammaf_r gg_musl_lgammaf_r
