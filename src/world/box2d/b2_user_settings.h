// Box2D includes this file in place of its default settings.
#pragma once

#include <cstdint>

#include "world/grids/tile_run.hpp"
#include "world/limits.hpp"
#include "world/meter.hpp"

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

inline constexpr int b2_maxContacts = gg::limit::contacts;

namespace gg {
class Solver;
}
using b2Solver = gg::Solver;

using b2Meter = gg::Meter;
using b2Cost = gg::Cost;

struct b2BodyUserData {
  std::uintptr_t pointer = 0;
};

struct b2FixtureUserData {
  gg::TileRun run;
  bool one_way = false;
};

struct b2JointUserData {
  std::uintptr_t pointer = 0;
};

/// Box2D's memory comes from the arena of the running match. Never returns null.
void* gg_box2d_alloc(int size);
void gg_box2d_free(void* memory);

inline void* b2Alloc(int size) { return gg_box2d_alloc(size); }
inline void b2Free(void* memory) { gg_box2d_free(memory); }
inline void b2Log(const char* /*format*/, ...) {}
