import { centro, upOn } from "./cells.ts";
import { layerTag } from "./terrain.ts";

const PLATFORM_THICKNESS = 0.5;

export interface Mover {
  piece: Pieza;
  layer: number;
  /** Call it as each tick begins. The level's time starts when it is built, with tick 0. */
  steer(tick: number): void;
}

function place(level: Nivel, mover: MovilDeNivel, offset: Punto, options: OpcionesDePieza): Mover {
  const { ruta, paso, capa } = mover;
  const stop = (index: number): Punto => {
    const { x, y } = centro(ruta[index % ruta.length] as Punto);
    return { x: x + offset.x, y: y + offset.y };
  };
  const piece = mundo.crear({ ...options, ...stop(0) });
  const stopsPerSecond = level.perfil.velocidad / paso;
  return {
    piece,
    layer: capa,
    steer(tick) {
      if (tick % paso !== 0) return;
      // Aiming from where it really is keeps rounding from adding up.
      const { x, y } = stop(tick / paso + 1);
      piece.vx = (x - piece.x) * stopsPerSecond;
      piece.vy = (y - piece.y) * stopsPerSecond;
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
