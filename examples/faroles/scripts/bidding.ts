// The bar with which one seat makes its move.

import { fila } from "greengames/interfaz";
import { limitar } from "greengames/matematicas";
import { transicion } from "greengames/transiciones";
import { AMBER, DIE } from "./chairs";
import { beats, FACES, type Move, sum } from "./rules";
import type { Table } from "./table";

const PLAIN = "#3a3040";

/** Call it in a group, whose end takes the bar away. */
export function offerMoves(table: Table, seat: number, play: (move: Move) => void): void {
  const lowest = table.moves().find((move) => move.kind === "bid");
  let { count, face } = lowest ?? table.bid ?? { count: 1, face: 2 };

  const bar = fila(pantalla.panel({ x: 480, y: 590, visiblePara: [seat] }), { margen: 14 });
  const button = (texto: Frase, ancho: number, alPulsar: () => void, color = PLAIN) =>
    pantalla.boton({ padre: bar, texto, ancho, alto: 56, tamano: 20, color, alPulsar });
  const add = (dice: number) => () => (count = limitar(count + dice, 1, sum(table.counts)));

  button("-", 52, add(-1));
  // In a row of its own, so that a second digit does not shift the buttons.
  const amount = pantalla.texto({
    padre: fila({ padre: bar, ancho: 44 }),
    tamano: 30,
    negrita: true,
  });
  button("+", 52, add(1));
  const faces = FACES.map((value) => {
    const padre = button("", 58, () => (face = value));
    pantalla.crear({ ...DIE, padre, fotograma: value });
    return padre;
  });
  const bid = button(
    { es: "Apostar", en: "Bid" },
    120,
    () => play({ kind: "bid", count, face }),
    "#2f7d57",
  );
  const liar = button(
    { es: "¡Mientes!", en: "Liar!" },
    120,
    () => play({ kind: "liar" }),
    "#b03a3a",
  );
  const exact = button(
    { es: "Justo", en: "Spot on" },
    120,
    () => play({ kind: "exact" }),
    "#a5713c",
  );
  liar.activo = exact.activo = table.bid !== null;

  function refresh(): void {
    amount.texto = `${count}`;
    for (const [index, each] of faces.entries()) each.color = FACES[index] === face ? AMBER : PLAIN;
    bid.activo = beats({ count, face }, table.bid);
  }
  refresh();
  juego.alCuadro(refresh);
  transicion(bar, { y: 482 }, 0.25);
}
