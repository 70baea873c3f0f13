import { spawn } from "./creeps";
import { type CreepKind, WAVES } from "./data";
import { banner } from "./fx";
import { COLS, centre, FlowField, KEEP, keyOf, LEFT, ROWS, SPAWNS, TOP } from "./grid";
import { perk, state } from "./state";
import { blockedCells, repath, vacant } from "./towers";
import { SeatUi, topBar } from "./ui";
import { between, Vec2 } from "./vec";

pantalla.fondo = "#10141f";
mundo.rejilla({
  x: LEFT,
  y: TOP,
  colores: ["#2c4a3a", "#294536"],
  celdas: Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLS }, (_, col) => 1 + ((row + col) % 2)),
  ),
});
for (const cell of SPAWNS)
  mundo.crear({
    cuerpo: "ninguno",
    ...centre(cell),
    imagen: "portal.svg",
    giro: 2,
    escala: 1.3,
    capa: 2,
  });
mundo.crear({ cuerpo: "ninguno", ...centre(KEEP), imagen: "keep.svg", escala: 1.2, capa: 4 });
while (state.rocks.size < 12) {
  const cell = { col: azar.entero(2, COLS - 3), row: azar.entero(0, ROWS - 1) };
  const field = new FlowField(blockedCells().add(keyOf(cell)));
  if (!vacant(cell) || !SPAWNS.every((s) => field.reaches(s))) continue;
  state.rocks.add(keyOf(cell));
  mundo.crear({
    nombre: "rock",
    cuerpo: "ninguno",
    ...centre(cell),
    imagen: "rock.svg",
    capa: 2,
    datos: { key: keyOf(cell) },
  });
  repath(field);
}
topBar();
const seats = state.players.map((player) => new SeatUi(player));

juego.alCuadro(() => seats.forEach((ui) => ui.update()));
mundo.alCuadro((dt) => {
  state.crowd.rebuild(state.creeps);
  for (const creep of state.creeps) creep.update(dt);
  for (const tower of state.towers.values()) tower.update(dt);
  for (const shot of state.projectiles) shot.update(dt);
  state.projectiles = state.projectiles.filter((shot) => !shot.done);
  if (state.creeps.size > peak) juego.anotar("peakCreeps", (peak = state.creeps.size));
  if (state.lives <= 0) juego.perder(`The keep fell on wave ${state.wave}`);
});
let peak = 0;
juego.vigilar("gold", () =>
  Object.fromEntries(state.players.map((p) => [p.seat, Math.floor(p.gold)])),
);
juego.vigilar("lives", () => state.lives);
juego.vigilar("perks", () => Object.fromEntries(state.perks));

async function campaign() {
  for (const [i, wave] of WAVES.entries()) {
    const pause = i === 0 ? 12 : 7;
    state.nextWaveAt = reloj.ahora + pause;
    await reloj.esperar(pause);
    juego.anotar("wave", ++state.wave);
    for (const player of state.players) player.gold *= 1 + 0.05 * perk("interest");
    sonido.tocar("horn.wav", { volumen: 0.5 });
    void banner(
      wave.boss ? "The Crimson King" : `Wave ${state.wave}`,
      wave.boss ? "#ff5d6c" : "#ffffff",
    );
    // greengames-ignorar
    const queue = azar.mezclar(
      Object.entries(wave).flatMap(([kind, count]) =>
        Array<CreepKind>(count).fill(kind as CreepKind),
      ),
    );
    for (const [n, kind] of queue.entries()) {
      spawn(kind, centre(SPAWNS[n % 2]).add(new Vec2(between(-0.3, 0.3), between(-0.3, 0.3))));
      await reloj.esperar(7 / queue.length);
    }
  }
  while (state.creeps.size > 0) await reloj.esperar(0.25);
  juego.puntaje += 50 * state.lives;
  juego.ganar({ ganador: entrada.jugadores, motivo: `The keep stands, with ${state.lives} lives` });
}
void campaign();
