// @ts-check
// The time of one flow field over 256 by 256 cells, in wasm. It prints the table of
// docs/reference/performance.md.
//
//   node bench/paths.mjs

import { cargarMotor } from "../dist/node-harness/library.js";
import { bundleOf } from "../tests/runtime/support.mjs";

const [ROUNDS, FRAMES] = [9, 30];

/** The script's expressions for a cell's value, and for the options. */
const GRIDS = {
  open: ["0", "{}"],
  "open, with diagonals": ["0", "{ diagonales: true }"],
  "a fifth walls, with diagonals": ["azar.elegir([0, 0, 0, 0, 1])", "{ diagonales: true }"],
  "a fifth walls, three costs, with diagonals": [
    "azar.elegir([0, 0, 2, 3, 1])",
    "{ diagonales: true, costos: { 2: 3, 3: 0.5 } }",
  ],
};

const engine = await cargarMotor();
console.log("| Grid | Median ms | Least ms |\n|---|---|---|");
for (const [name, [value, options]] of Object.entries(GRIDS)) {
  const game = engine.abrir(
    bundleOf(`const celdas = Array.from({ length: 256 * 256 }, () => ${value});
      const grid = pantalla.rejilla({ columnas: 256, celdas });
      const options = ${options};
      options.costos = { ...options.costos, 1: Infinity };
      grid.poner(128, 128, 0);
      juego.alCuadro(() => {
        const flow = grid.flujo({ columna: 128, fila: 128 }, options);
        if (![0, 1, 2, 3].some((fila) => flow.siguiente({ columna: 5, fila }))) throw new Error("walled in");
      });`),
  );
  const match = game.crearPartida();
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const before = performance.now();
    match.avanzarHasta((round + 1) * FRAMES);
    return (performance.now() - before) / FRAMES;
  }).sort((a, b) => a - b);
  const { error } = match.marcador();
  if (error) throw new Error(error.mensaje);
  console.log(`| ${name} | ${times[ROUNDS >> 1].toFixed(2)} | ${times[0].toFixed(2)} |`);
  match.cerrar();
  game.cerrar();
}
