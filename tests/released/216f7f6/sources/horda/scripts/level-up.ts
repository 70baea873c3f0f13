import { experience, gainLevel } from "./gems";
import { type Hero, heal, heroes } from "./heroes";
import { choose } from "./menu";
import { improve, offer } from "./upgrades";

/** How long the others wait for a player online. */
const PATIENCE_SECONDS = 12;

async function upgrade(hero: Pieza<Hero>): Promise<void> {
  const { seat } = hero.datos;
  const deadline = reloj.ahora + PATIENCE_SECONDS;
  const chosen = await choose({
    title: { es: `Nivel ${experience.level}`, en: `Level ${experience.level}` },
    note: { es: `Jugador ${seat}, elige una mejora`, en: `Player ${seat}, pick an upgrade` },
    cards: offer(),
    ...(entrada.enLinea && {
      seat,
      givesUp: () => reloj.ahora > deadline || !entrada.jugador(seat).conectado,
    }),
  });
  improve(hero.datos, chosen);
  heal(hero, 1);
}

/** Stops the world while each player picks: all at once online, and in turn on one device. */
export async function levelUp(): Promise<void> {
  gainLevel();
  mundo.ritmo = 0;
  sonido.tocar("control.wav", { volumen: 0.4 });
  if (entrada.enLinea) {
    // The menus cover it, so it is read by those who have picked.
    const texto = { es: "Esperando a los demás…", en: "Waiting for the others…" };
    const waiting = pantalla.texto({ x: 480, y: 200, texto, borde: "#0b1020", grosor: 3 });
    await Promise.all(heroes().map(upgrade));
    waiting.quitar();
  } else {
    for (const hero of heroes()) await upgrade(hero);
  }
  mundo.ritmo = 1;
}
