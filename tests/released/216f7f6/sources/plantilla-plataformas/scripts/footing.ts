// Keeps a body on the ground over slopes. Left to the physics, it would slide down them when it
// stands, fly off their tops, and hop all the way down.

/** The steepest that it follows, as rise over run. */
const STEEPEST = 1.1;
/** The physics keeps bodies this many metres apart. */
const SKIN = 0.015;

/** How far the ground will be above its feet after this frame, or undefined if it is not near. */
function riseAhead(body: Pieza, dt: number): number | undefined {
  const run = body.vx * dt;
  const feet = body.y - body.alto / 2;
  const reach = Math.abs(run) * STEEPEST + 0.05;
  // A box stands on whichever of its corners is over the higher ground.
  const heights = [-0.5, 0.5].flatMap((side) => {
    const x = body.x + run + side * body.ancho;
    const hit = mundo.rayo({ x, y: feet + reach }, { x, y: feet - reach }, { etiqueta: "suelo" });
    return hit && hit.normal.y > 0.6 ? [hit.punto.y + SKIN / hit.normal.y] : [];
  });
  return heights.length > 0 ? Math.max(...heights) - feet : undefined;
}

/** Call it each frame, after setting `vx`. Returns whether the body stands on something. */
export function keepFooting(body: Pieza, dt: number): boolean {
  // It is weightless exactly while it follows the ground.
  const stands = body.escalaGravedad === 0 || (body.enSuelo && body.vy <= Math.abs(body.vx) + 1);
  const rise = stands ? riseAhead(body, dt) : undefined;
  if (rise !== undefined) body.vy = rise / dt;
  else if (body.escalaGravedad === 0) body.vy = 0;
  body.escalaGravedad = rise === undefined ? 1 : 0;
  return stands;
}

/** For a jump or a spring. While it follows the ground, its own `vy` is overwritten. */
export function leaveGround(body: Pieza, speed: number): void {
  body.escalaGravedad = 1;
  body.vy = speed;
}
