// Each seat's place at the table: its name, its dice and its last bid.

import { columna, fila } from "greengames/interfaz";
import { transicion } from "greengames/transiciones";
import { nameOf } from "./table";

const SPOTS = [
  { x: 170, y: 340 },
  { x: 170, y: 95 },
  { x: 790, y: 95 },
  { x: 790, y: 340 },
];
export const AMBER = "#ffb347";
/** Frame 0 of the sheet is a die that is face down. */
export const DIE = { ancho: 44, alto: 44, imagen: "dice.svg" };

export function createChair(seat: number) {
  const spot = SPOTS[seat - 1];
  const glow = pantalla.crear({
    ...spot,
    forma: "circulo",
    radio: 95,
    color: AMBER,
    mezcla: "suma",
    opacidad: 0,
  });
  const plate = pantalla.panel({
    ...spot,
    ancho: 260,
    color: "#241820ee",
    borde: "#c9974a",
    grosor: 2,
  });
  columna(plate, { separacion: 4 });
  pantalla.texto({ padre: plate, texto: nameOf(seat), tamano: 20, negrita: true });
  const dice = fila({ padre: plate, alto: DIE.alto }, { separacion: 4 });
  const said = pantalla.texto({ padre: plate, tamano: 16, color: "#ffdfa3" });

  return {
    said,

    light(isOn: boolean): void {
      transicion(glow, { opacidad: isOn ? 0.35 : 0 }, 0.25);
    },

    /** Only its own seat sees the faces, until a `face` is called and all do. */
    lay(hand: number[], face?: number): void {
      for (const die of dice.hijas) die.quitar();
      transicion(plate, { opacidad: hand.length > 0 ? 1 : 0.35 }, 0.3);
      for (const [index, value] of hand.entries()) {
        const opacidad = !face || value === 1 || value === face ? 1 : 0.3;
        const padre = face ? dice : pantalla.crear({ ...DIE, padre: dice });
        const look = { ...DIE, fotograma: value, opacidad, visiblePara: face ? [] : [seat] };
        const front = pantalla.crear({ ...look, padre, escala: 0, angulo: -2 });
        transicion(front, { escala: 1, angulo: 0 }, 0.3, {
          curva: "retroceso-salida",
          espera: 0.08 * index,
        });
      }
    },

    mourn(): void {
      pantalla.particulas({ ...spot, color: AMBER, cantidad: 40 });
      transicion(plate, { color: "#b03a3a" }, 0.2, { vaiven: true, veces: 2 });
    },
  };
}
