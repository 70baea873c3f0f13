// The physics scene on Box2D 3, with SIMD, one thread and the four substeps that it recommends.

import createBox2D from "box2d3-wasm";
import { bodies, PUSHED, push, SIZE, walls } from "../games/cajas/scripts/escena.ts";
import type { Peer } from "./peers.ts";

const b2 = await createBox2D();
const SUBSTEPS = 4;

/** Reads a value that the bindings have allocated, and frees it. */
function take<T extends { delete(): void }>(value: T, read: (value: T) => number): number {
  const result = read(value);
  value.delete();
  return result;
}

/** Its bindings make reading a body costly, so it is also timed with `reads` off. */
export function box2d3Scene(count: number, reads: boolean): Peer {
  const settings = b2.b2DefaultWorldDef();
  settings.enableSleep = false;
  const world = b2.b2CreateWorld(settings);
  const vector = new b2.b2Vec2();
  const at = (x: number, y: number) => Object.assign(vector, { x, y });
  const place = b2.b2DefaultBodyDef();
  const surface = b2.b2DefaultShapeDef();
  surface.density = 1;
  surface.material.friction = 0.3;
  for (const { x, y, ancho, alto } of walls(count)) {
    place.position = at(x, y);
    const wall = b2.b2CreateBody(world, place);
    b2.b2CreatePolygonShape(wall, surface, b2.b2MakeBox(ancho / 2, alto / 2));
  }

  place.type = b2.b2BodyType.b2_dynamicBody;
  const box = b2.b2MakeBox(SIZE / 2, SIZE / 2);
  const circle = Object.assign(new b2.b2Circle(), { center: at(0, 0), radius: SIZE / 2 });
  const all = bodies(count).map(({ x, y, round }, index) => {
    place.position = at(x, y);
    surface.enableContactEvents = index < PUSHED;
    const body = b2.b2CreateBody(world, place);
    if (round) b2.b2CreateCircleShape(body, surface, circle);
    else b2.b2CreatePolygonShape(body, surface, box);
    return body;
  });
  const pushed = all.slice(0, PUSHED);
  return {
    step(frame) {
      pushed.forEach((body, index) => {
        const impulse = at(push(frame, index, 90), push(frame, index, 50));
        b2.b2Body_ApplyLinearImpulseToCenter(body, impulse, true);
      });
      b2.b2World_Step(world, 1 / 60, SUBSTEPS);
      let sum = take(b2.b2World_GetContactEvents(world), (events) => events.beginCount);
      for (const body of reads ? all : []) {
        sum +=
          take(b2.b2Body_GetPosition(body), ({ x, y }) => x + y) +
          take(b2.b2Body_GetRotation(body), ({ c, s }) => Math.atan2(s, c)) +
          take(b2.b2Body_GetLinearVelocity(body), ({ x, y }) => x + y) +
          b2.b2Body_GetAngularVelocity(body);
      }
      return sum;
    },
    close() {
      b2.b2DestroyWorld(world);
    },
  };
}
