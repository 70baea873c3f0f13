// The ice: hexagons that crack and sink from the edge inward, so that every round ends.

import { limitar } from "greengames/matematicas";
import { fade, THING, thing } from "./look.ts";

/** `#` is ice. On ice too stand a snowball `o`, a rock `R`, and each seat's fighter. */
const FLOES = [
  [
    "     # # # # # #     ",
    "  # # # # # # # # #  ",
    " # # 1 # # # # 3 # # ",
    "# # # # # o # # # # #",
    " # # 4 # # # # 2 # # ",
    "  # # # # # # # # #  ",
    "     # # # # # #     ",
  ],
  [
    "   # # # # # # # #   ",
    "  # 1 # # R # # 3 #  ",
    " # # # # # # # # # # ",
    "  # o # # # # # o #  ",
    " # # # # # # # # # # ",
    "  # 4 # # R # # 2 #  ",
    "   # # # # # # # #   ",
  ],
  [
    "   # # #     # # #   ",
    "  # # # # o # # # #  ",
    " # 1 # # # # # # 3 # ",
    "R # #   # # #   # # R",
    " # 4 # # # # # # 2 # ",
    "  # # # # o # # # #  ",
    "   # # #     # # #   ",
  ],
];
/** Metres for each character and each row of those drawings. */
const PITCH = { x: Math.sqrt(3) / 2, y: 1.5 };
const CALM_SECONDS = 4;
const WARNING_SECONDS = 1.5;

/** `meltSeconds` gives the time from one crack to the next. */
export function createFloe(round: number, meltSeconds: () => number): { starts: Punto[] } {
  const starts: Punto[] = [];
  for (const [row, line] of FLOES[(round - 1) % FLOES.length].entries()) {
    for (const [column, letter] of [...line].entries()) {
      if (letter === " ") continue;
      const at = { x: (column - 10) * PITCH.x, y: (3 - row) * PITCH.y };
      createTile(at);
      if (letter === "o") createSnowball(at);
      else if (letter === "R") createRock(at);
      else if (letter !== "#") starts[Number(letter) - 1] = at;
    }
  }
  melt(meltSeconds);
  return { starts };
}

/** Calls `fn` once the piece has no ice under it, and then removes the piece with a splash. */
export function sinkOffIce(piece: Pieza, fn?: () => void): void {
  const watch = mundo.alCuadro(() => {
    const { x, y } = piece;
    if (mundo.enZona({ x, y, etiqueta: "hielo" }).length > 0) return;
    watch.cancelar();
    fn?.();
    piece.quitar();
    sonido.tocar("chapuzon.wav", { volumen: 0.6, balance: limitar(x / 14, -1, 1) });
    mundo.particulas({ x, y, color: "#c9ecfb", cantidad: 30, tamano: 0.25, velocidad: 5 });
    fade(thing(THING.ripple, 1.5, { x, y, capa: -2 }), 1.25);
  });
}

function createTile(at: Punto): void {
  mundo.crear({
    ...at,
    nombre: "hielo",
    forma: "circulo",
    radio: 1.05,
    cuerpo: "fijo",
    sensor: true,
    capa: -1,
    imagen: "hielo.svg",
    fotograma: azar.entero(0, 2),
    // The drawing is 2 m by 2.6 m, to show the ice's thickness.
    escalaX: 2 / 2.1,
    escalaY: 2.6 / 2.1,
  });
}

function createSnowball(at: Punto): void {
  const ball = mundo.crear({
    ...at,
    forma: "circulo",
    radio: 0.6,
    densidad: 0.5,
    rebote: 0.9,
    amortiguacion: 0.7,
    amortiguacionGiro: 1,
    ordenY: true,
    imagen: "cosas.svg",
    fotograma: THING.snowball,
  });
  sinkOffIce(ball);
}

function createRock(at: Punto): void {
  mundo.crear({
    ...at,
    forma: "circulo",
    radio: 0.8,
    cuerpo: "fijo",
    rebote: 0.8,
    ordenY: true,
    imagen: "cosas.svg",
    fotograma: THING.rock,
  });
}

async function melt(meltSeconds: () => number): Promise<void> {
  const tiles = mundo
    .piezas("hielo")
    .map((tile) => ({ tile, exposure: Math.hypot(tile.x / 1.6, tile.y) + azar.numero() }))
    .sort((a, b) => b.exposure - a.exposure);
  await mundo.reloj.esperar(CALM_SECONDS);
  for (const { tile } of tiles) {
    crack(tile);
    await mundo.reloj.esperar(meltSeconds());
  }
}

async function crack(tile: Pieza): Promise<void> {
  tile.etiquetas = ["grieta"];
  tile.fotograma = 3;
  await mundo.reloj.esperar(WARNING_SECONDS / 2);
  tile.fotograma = 4;
  await mundo.reloj.esperar(WARNING_SECONDS / 2);
  tile.nombre = "";
  tile.capa = -2;
  sonido.tocar("grieta.wav", { volumen: 0.15, tono: 0.8 + azar.numero() / 2 });
  fade(tile, -0.3);
}
