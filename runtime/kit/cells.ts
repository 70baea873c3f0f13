// A level's cells in the world: each is one metre, and cell (0, 0) has its corner at the origin.

export const ROCK = "#";
export const SWITCH = "o";
export const SPIKES = "^";

/** Centre: the middle of a cell, in metres. */
export function centro(celda: Punto): Punto {
  return { x: celda.x + 0.5, y: celda.y + 0.5 };
}

/** The cell that holds a point. Outside the level, all is spikes. */
export function tileAt(level: Nivel, layer: number, x: number, y: number): string {
  const rows = level.capas[layer] ?? level.capas[0];
  return rows?.[level.alto - 1 - Math.floor(y)]?.[Math.floor(x)] ?? SPIKES;
}

/** 1 or -1: the y direction against gravity. */
export function upOn(level: Nivel, layer: number): number {
  return level.mecanica === "gravedad" && layer === 1 ? -1 : 1;
}

export function framesPerTick(level: Nivel): number {
  return 60 / level.perfil.velocidad;
}

/** Is safe: whether a hero could stand here for ever: on rock, and out of every obstacle's way. */
export function esSeguro(nivel: Nivel, { x, y, capa }: LugarDeNivel): boolean {
  const near = (cell: Punto) => Math.abs(cell.x - x) <= 1 && cell.y === y;
  return (
    tileAt(nivel, capa, x, y - upOn(nivel, capa)) === ROCK &&
    !nivel.obstaculos.some((obstacle) => obstacle.capa === capa && obstacle.ruta.some(near))
  );
}
