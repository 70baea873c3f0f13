// A tower defence. This file sets the field, and then sends the waves as one sequence.

import { vector } from "greengames/matematicas";
import { dressBoard, GATES } from "./board";
import { moveCreeps, spawn } from "./creeps";
import { CREEPS, type CreepKind, NIGHT, WAVES } from "./data";
import { banner } from "./effects";
import { showHud } from "./hud";
import { seatPlayer } from "./seat";
import { perks, players, siege } from "./state";
import type { Tower } from "./towers";

/** A wave takes this long to come through the gates. */
const WAVE_SECONDS = 7;

pantalla.fondo = NIGHT;
dressBoard();
showHud();
players.forEach(seatPlayer);

mundo.alCuadro((dt) => {
  for (const { datos: tower } of mundo.piezas<Tower>("tower")) tower.guard(dt);
  moveCreeps(dt);
  if (siege.lives > 0) return;
  const { wave } = siege;
  juego.perder({
    motivo: { es: `El castillo cayó en la oleada ${wave}`, en: `The keep fell on wave ${wave}` },
  });
});

juego.vigilar("gold", () => players.map(({ gold }) => Math.floor(gold)));
juego.vigilar("lives", () => siege.lives);
juego.vigilar("perks", () => perks);

async function sendWave(wave: (typeof WAVES)[number]): Promise<void> {
  juego.anotar("wave", ++siege.wave);
  for (const player of players) player.gold *= 1 + 0.05 * perks.interest;
  sonido.tocar("horn.wav", { volumen: 0.5 });
  if (wave.boss) void banner({ es: "El Rey Carmesí", en: "The Crimson King" }, "#ff5d6c");
  else void banner({ es: `Oleada ${siege.wave}`, en: `Wave ${siege.wave}` });

  const kinds = Object.keys(CREEPS) as CreepKind[];
  const queue = kinds.flatMap((kind) => Array<CreepKind>(wave[kind] ?? 0).fill(kind));
  for (const [index, kind] of azar.mezclar(queue).entries()) {
    spawn(kind, vector(azar.entre(-0.3, 0.3), azar.entre(-0.3, 0.3)).mas(GATES[index % 2]));
    await mundo.reloj.esperar(WAVE_SECONDS / queue.length);
  }
}

for (const wave of WAVES) {
  const pause = siege.wave === 0 ? 12 : 7;
  siege.nextWaveAt = mundo.reloj.ahora + pause;
  await mundo.reloj.esperar(pause);
  await sendWave(wave);
}
while (mundo.buscar("creep")) await mundo.reloj.esperar(0.25);
juego.puntaje += 50 * siege.lives;
juego.ganar({
  ganador: entrada.jugadores,
  motivo: { es: "El castillo sigue en pie", en: "The keep stands" },
});
