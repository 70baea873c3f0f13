import { framesPerTick } from "./cells.ts";

/**
 * Follow witness: for a bot, plays a level's witness as key presses, starting in the frame in which
 * the level does. It never looks at the hero, so a win shows that the physics does what the
 * validator says.
 */
export async function seguirTestigo(nivel: Nivel): Promise<void> {
  let tick = 0;
  for (const { accion, t, tecla } of nivel.testigo) {
    const frames = (t - tick) * framesPerTick(nivel);
    tick = t;
    for (let frame = 0; frame < frames; frame++) {
      const held = tecla && frame >= tecla.desde && frame < tecla.desde + tecla.cuadros;
      bot.eje("x", held ? tecla.sentido : 0);
      if (accion === "saltar" || accion === "cambiar") bot.mantener(accion, frame === 0);
      await bot.esperarCuadros(1);
    }
  }
  bot.soltar();
}
