#include <box2d/box2d.h>

#include "base/arena.hpp"

void* gg_box2d_alloc(int size) { return gg::Arena::allocate(static_cast<size_t>(size)); }
void gg_box2d_free(void* pointer) { gg::Arena::release(pointer); }
