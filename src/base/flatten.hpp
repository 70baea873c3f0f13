#pragma once

/// Inlines the calls that a hot function makes, even where the build favours size. GCC would inline
/// all that those call too, and take minutes over it.
#ifdef __clang__
#define GG_FLATTEN __attribute__((flatten))
#else
#define GG_FLATTEN
#endif
