// A top-down shooter for one or two. This file runs once, when a match starts.

import { sendEnemies } from "./enemies";
import { createHero } from "./heroes";
import { showHud } from "./hud";
import { choose } from "./menu";
import { team } from "./team";
import { offer, type Upgrade, WEAPONS } from "./upgrades";

const KILLS_PER_UPGRADE = 12;

// A clearing, seen from above. `mundo` is in metres, and the screen shows 24 by 13.5 of them.
mundo.gravedad = { x: 0, y: 0 };
mundo.crear({ cuerpo: "ninguno", ancho: 24, alto: 13.5, imagen: "fondo.svg", capa: -1 });
mundo.crear({
  forma: "linea",
  puntos: [
    { x: -11.3, y: -6.1 },
    { x: 11.3, y: -6.1 },
    { x: 11.3, y: 5.5 },
    { x: -11.3, y: 5.5 },
  ],
  cerrada: true,
  chocaCon: ["hero"],
  visible: false,
});

async function upgrade(title: Frase, choices: Upgrade[]): Promise<void> {
  // This stops the bodies, `mundo.reloj` and `mundo.alCuadro`. The menu is on `pantalla`, and goes on.
  mundo.ritmo = 0;
  (await choose(title, choices)).apply(team);
  mundo.ritmo = 1;
}

// The title menu.
await upgrade({ es: "¡Plaga!", en: "Pests!" }, WEAPONS);
// The seats that are taken, on this device or online.
for (const seat of entrada.jugadores) createHero(seat);
sendEnemies();
showHud();

let nextUpgrade = KILLS_PER_UPGRADE;
mundo.alCuadro(() => {
  if (team.lives <= 0) {
    sonido.tocar("derrota.wav", { volumen: 0.5 });
    juego.perder({ motivo: { es: "La plaga tomó el claro", en: "The pests took the clearing" } });
  } else if (team.kills >= juego.ajustes.bichos) {
    sonido.tocar("victoria.wav", { volumen: 0.5 });
    juego.puntaje += 100 * team.lives;
    juego.ganar({ motivo: { es: "El claro está a salvo", en: "The clearing is safe" } });
  } else if (team.kills >= nextUpgrade) {
    nextUpgrade += KILLS_PER_UPGRADE;
    void upgrade({ es: "Elige una mejora", en: "Pick an upgrade" }, offer());
  }
});

// What the bot can see. It also enters the match's fingerprint.
juego.vigilar("team", () => team);
