// The scene on the other engines, with their default solver settings. Each frame does the game's
// script work and reads every body, as anything that draws or hashes them must.

import RAPIER from "@dimforge/rapier2d-deterministic-compat";
import * as planck from "planck";
import { bodies, PUSHED, push, SIZE, walls } from "../games/cajas/scripts/escena.ts";

await RAPIER.init();

export interface Peer {
  /** Returns a sum of what it read, so that the reading cannot be optimised away. */
  step(frame: number): number;
  close(): void;
}

export function rapierScene(count: number): Peer & { saveAndRestore(): void } {
  const world = new RAPIER.World({ x: 0, y: -10 });
  const events = new RAPIER.EventQueue(true);
  for (const { x, y, ancho, alto } of walls(count)) {
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(ancho / 2, alto / 2)
        .setTranslation(x, y)
        .setFriction(0.3),
    );
  }
  const all = bodies(count).map(({ x, y, round }, index) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setCanSleep(false),
    );
    const shape = round
      ? RAPIER.ColliderDesc.ball(SIZE / 2)
      : RAPIER.ColliderDesc.cuboid(SIZE / 2, SIZE / 2);
    if (index < PUSHED) shape.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    world.createCollider(shape.setFriction(0.3), body);
    return body;
  });
  const pushed = all.slice(0, PUSHED);
  return {
    step(frame) {
      let sum = 0;
      pushed.forEach((body, index) => {
        body.applyImpulse({ x: push(frame, index, 90), y: push(frame, index, 50) }, true);
      });
      world.step(events);
      events.drainCollisionEvents((_a, _b, began) => {
        if (began) sum += 1;
      });
      for (const body of all) {
        const [at, velocity] = [body.translation(), body.linvel()];
        sum += at.x + at.y + body.rotation() + velocity.x + velocity.y + body.angvel();
      }
      return sum;
    },
    saveAndRestore() {
      RAPIER.World.restoreSnapshot(world.takeSnapshot()).free();
    },
    close() {
      events.free();
      world.free();
    },
  };
}

export function planckScene(count: number): Peer {
  const world = new planck.World({ gravity: { x: 0, y: -10 }, allowSleep: false });
  for (const { x, y, ancho, alto } of walls(count)) {
    world
      .createBody({ position: { x, y } })
      .createFixture(new planck.Box(ancho / 2, alto / 2), { friction: 0.3 });
  }
  const all = bodies(count).map(({ x, y, round }, index) => {
    const body = world.createBody({
      type: "dynamic",
      position: { x, y },
      userData: index < PUSHED,
    });
    const shape = round ? new planck.Circle(SIZE / 2) : new planck.Box(SIZE / 2, SIZE / 2);
    body.createFixture(shape, { density: 1, friction: 0.3 });
    return body;
  });
  const pushed = all.slice(0, PUSHED);
  let touches = 0;
  world.on("begin-contact", (contact) => {
    if (contact.getFixtureA().getBody().getUserData()) touches += 1;
    if (contact.getFixtureB().getBody().getUserData()) touches += 1;
  });
  return {
    step(frame) {
      pushed.forEach((body, index) => {
        const impulse = { x: push(frame, index, 90), y: push(frame, index, 50) };
        body.applyLinearImpulse(impulse, body.getWorldCenter(), true);
      });
      world.step(1 / 60);
      let sum = touches;
      for (const body of all) {
        const [at, velocity] = [body.getPosition(), body.getLinearVelocity()];
        sum += at.x + at.y + body.getAngle() + velocity.x + velocity.y + body.getAngularVelocity();
      }
      return sum;
    },
    close() {},
  };
}
