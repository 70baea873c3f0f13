// The scene of games/cajas on Box2D alone, with no script, events or fingerprint. It prints the
// milliseconds that the frames took, and where the first body ended, to show that it is that scene.
//
//   bench-box2d <bodies> <frames>

#include <box2d/box2d.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "world/physics_units.hpp"

namespace {

using gg::narrow;

b2Body* add_body(b2World& world, b2BodyType type, gg::Point at, const b2Shape& shape) {
  b2BodyDef definition;
  definition.type = type;
  definition.position = narrow(at);
  definition.allowSleep = false;
  b2Body* body = world.CreateBody(&definition);
  body->CreateFixture(&shape, 1)->SetFriction(0.3F);
  return body;
}

b2PolygonShape box(double width, double height) {
  b2PolygonShape shape;
  shape.SetAsBox(narrow(width / 2), narrow(height / 2));
  return shape;
}

std::vector<b2Body*> fill(b2World& world, int count) {
  const auto across = static_cast<int>(std::ceil(std::sqrt(count)));
  const double inside = across + 1;
  const double far = (inside / 2) + 0.5;
  for (const double y : {-far, far}) add_body(world, b2_staticBody, {0, y}, box(inside + 2, 1));
  for (const double x : {-far, far}) add_body(world, b2_staticBody, {x, 0}, box(1, inside));
  b2CircleShape circle;
  circle.m_radius = 0.25F;
  std::vector<b2Body*> bodies;
  for (int index = 0; index < count; ++index) {
    const int row = index / across;
    const double corner = (1 - across) / 2.0;
    const gg::Point at{.x = corner + (index % across) + ((row % 2) / 4.0), .y = corner + row};
    bodies.push_back(index % 2 == 1 ? add_body(world, b2_dynamicBody, at, circle)
                                    : add_body(world, b2_dynamicBody, at, box(0.5, 0.5)));
  }
  return bodies;
}

float push(int frame, int index, int period) {
  return narrow(((static_cast<double>((frame + (index * 7)) % period) / period) - 0.5) / 4);
}

}  // namespace

// The process's heap, where the core gives Box2D an arena.
void* gg_box2d_alloc(int size) { return ::operator new(static_cast<size_t>(size)); }
void gg_box2d_free(void* pointer) { ::operator delete(pointer); }

// NOLINTNEXTLINE(bugprone-exception-escape): an unexpected one should end the program loudly
int main(int argc, char** argv) {
  if (argc != 3) return 2;
  b2World world({0, -10});
  const std::vector<b2Body*> bodies = fill(world, std::stoi(argv[1]));
  const int frames = std::stoi(argv[2]);
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 1; frame <= frames; ++frame) {
    for (int index = 0; index < 12; ++index) {
      bodies.at(static_cast<size_t>(index))
          ->ApplyLinearImpulseToCenter({push(frame, index, 90), push(frame, index, 50)}, true);
    }
    world.Step(narrow(1.0 / 60), 8, 3);
  }
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  std::cout << took.count() << ' ' << gg::number_text(bodies[0]->GetPosition().x) << '\n';
}
