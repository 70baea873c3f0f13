// Each flipper is a dynamic body on a hinge, whose motor drives it against one limit or the other.

import { SIDES } from "./table.ts";

/** Radians either way from level, and radians per second. */
const SWING = 0.5;
const UP_SPEED = 15;
const DOWN_SPEED = 9;

export function addFlippers(wall: Pieza): void {
  const length: number = juego.ajustes.largoDePaleta;
  const outline = [
    [-0.22, 0.1],
    [0, 0.24],
    [length - 0.08, 0.11],
    [length, 0],
    [length - 0.08, -0.11],
    [0, -0.24],
    [-0.22, -0.1],
  ];

  for (const side of SIDES) {
    const action = side < 0 ? "izquierda" : "derecha";
    const flipper = mundo.crear({
      nombre: action,
      forma: "poligono",
      x: side * 2.15,
      y: 2.5,
      puntos: outline.map(([x, y]) => ({ x: -side * x, y })),
      densidad: 5,
      chocaCon: ["bola"],
      color: "#4ade80",
      borde: "#bbf7d0",
      grosor: 0.05,
    });
    const hinge = mundo.unir({
      tipo: "bisagra",
      a: wall,
      b: flipper,
      limites: [-SWING, SWING],
      fuerzaMotor: 3000,
    });

    juego.alCuadro(() => {
      hinge.velocidadMotor = side * (entrada.mantenida(action) ? -UP_SPEED : DOWN_SPEED);
      if (entrada.pulsada(action)) sonido.tocar("paleta.wav", { volumen: 0.35 });
    });
  }
}
