// Things that show for a moment. Those of `mundo` go by its clock, and the banner by the match's.

import { vector } from "greengames/matematicas";
import { transicion } from "greengames/transiciones";
import { NIGHT } from "./data";

const GLOW = { cuerpo: "ninguno", mezcla: "suma", capa: 7 } as const;

export async function ring({ x, y }: Punto, radio: number, color: Color): Promise<void> {
  const piece = mundo.crear({
    ...GLOW,
    forma: "circulo",
    x,
    y,
    radio,
    color,
    escala: 0.2,
    opacidad: 0.5,
  });
  await transicion(piece, { escala: 1, opacidad: 0 }, 0.35);
  piece.quitar();
}

export async function bolt([first, ...stops]: Punto[]): Promise<void> {
  const puntos = [vector(first)];
  for (const stop of stops) {
    const kink = { x: azar.entre(-0.2, 0.2), y: azar.entre(-0.2, 0.2) };
    puntos.push(puntos[puntos.length - 1].interpolado(stop, 0.5).mas(kink), vector(stop));
  }
  const piece = mundo.crear({ ...GLOW, forma: "linea", puntos, grosor: 0.07, color: "#e6dcff" });
  await transicion(piece, { opacidad: 0 }, 0.22);
  piece.quitar();
}

/** Tells one seat why something cannot be done. */
export async function refuse({ x, y }: Punto, texto: Frase, seat: number): Promise<void> {
  const look = {
    color: "#ff8a7a",
    tamano: 0.4,
    negrita: true,
    borde: NIGHT,
    grosor: 0.08,
    capa: 9,
  };
  const piece = mundo.texto({ ...look, x, y, texto, visiblePara: [seat] });
  sonido.tocar("deny.wav", { volumen: 0.3 });
  await transicion(piece, { y: y + 0.9, opacidad: 0 }, 1.1, { curva: "cuadratica-entrada" });
  piece.quitar();
}

export async function banner(texto: Frase, color = "#ffffff"): Promise<void> {
  const look = { tamano: 52, negrita: true, borde: NIGHT, grosor: 8, capa: 50 };
  const piece = pantalla.texto({ ...look, x: 480, y: 150, texto, color, escala: 0 });
  await transicion(piece, { escala: 1 }, 0.35, { curva: "retroceso-salida" });
  await transicion(piece, { y: 100, opacidad: 0 }, 0.4, { espera: 1.2 });
  piece.quitar();
}
