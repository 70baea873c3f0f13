import { centro, framesPerTick, upOn } from "./cells.ts";
import { layerTag } from "./terrain.ts";

const PLATFORM_THICKNESS = 0.5;

export interface Mover {
  piece: Pieza;
  layer: number;
  /** Sets the speed that takes it to where the level has it at the end of this frame. */
  advance(): void;
}

function place(level: Nivel, mover: MovilDeNivel, offset: Punto, options: OpcionesDePieza): Mover {
  const { ruta, paso, capa } = mover;
  const positionAfter = (frames: number): Punto => {
    const steps = frames / (framesPerTick(level) * paso);
    const index = Math.floor(steps);
    const from = centro(ruta[index % ruta.length] as Punto);
    const to = centro(ruta[(index + 1) % ruta.length] as Punto);
    return {
      x: from.x + (to.x - from.x) * (steps - index) + offset.x,
      y: from.y + (to.y - from.y) * (steps - index) + offset.y,
    };
  };
  const piece = mundo.crear({ ...options, ...positionAfter(0) });
  // The level's time starts when it is built, which need not be the match's first frame.
  let frames = 0;
  return {
    piece,
    layer: capa,
    advance() {
      const { x, y } = positionAfter(++frames);
      piece.vx = (x - piece.x) * 60;
      piece.vy = (y - piece.y) * 60;
    },
  };
}

export function buildPlatforms(level: Nivel, look: Partial<Aspecto> = {}): Mover[] {
  return level.plataformas.map((platform) => {
    const up = upOn(level, platform.capa);
    // Its surface is level with the top of its cells.
    const offset = { x: (platform.ancho - 1) / 2, y: (up * (1 - PLATFORM_THICKNESS)) / 2 };
    return place(level, platform, offset, {
      ...look,
      nombre: "plataforma",
      etiquetas: [layerTag(platform.capa)],
      cuerpo: "cinematico",
      ancho: platform.ancho,
      alto: PLATFORM_THICKNESS,
      angulo: up > 0 ? 0 : Math.PI,
      unSentido: true,
    });
  });
}

export function buildObstacles(level: Nivel, look: Partial<Aspecto> = {}): Mover[] {
  const ball: OpcionesDePieza = {
    ...look,
    nombre: "obstaculo",
    forma: "circulo",
    cuerpo: "ninguno",
  };
  return level.obstaculos.map((obstacle) => place(level, obstacle, { x: 0, y: 0 }, ball));
}
