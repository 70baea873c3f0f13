// The level format, and the `niveles` requests that the tools module and the native program answer.
// docs/reference/level-format.md says what each field means.

export const METHODS = [
  "nnb",
  "np-astar",
  "pf-astar",
  "estatico",
  "teg-astar",
  "teg-dp",
  "mixto",
] as const;
export type Method = (typeof METHODS)[number];

export const usesLayers = (method: Method) => METHODS.indexOf(method) < 3 || method === "mixto";
export const usesTime = (method: Method) => METHODS.indexOf(method) >= 3;

export const KNOBS = ["densidad", "separacion", "viaje", "pausa", "peligro"] as const;
export type Knobs = Partial<Record<(typeof KNOBS)[number], number>>;

export const TILE = { open: ".", rock: "#", toggle: "o", hazard: "^" } as const;

/** y is up. A side view has no z. */
export interface Cell {
  x: number;
  y: number;
  z?: number;
}

export interface Place extends Cell {
  capa: number;
}

export interface Step extends Place {
  accion: "andar" | "esperar" | "saltar" | "caer" | "cambiar" | "subir" | "viajar" | "bajar";
  t: number;
  tecla?: { sentido: number; desde: number; cuadros: number };
}

export interface Mover {
  capa: number;
  ancho: number;
  paso: number;
  ruta: Cell[];
}

export interface Profile {
  velocidad: number;
  salto: number;
  alcance: number;
}

export type Metrics = Record<string, number | boolean | null>;

/** With every default filled in. */
export interface Level {
  formato: number;
  ancho: number;
  alto: number;
  fondo: number;
  mecanica: "ninguna" | "gravedad" | "mundos";
  periodo: number;
  perfil?: Profile;
  inicio: Cell;
  meta: Cell;
  generador?: { version: number; metodo: Method; semilla: number; tramos: Knobs[] };
  metricas?: Metrics;
  capas: string[][];
  plataformas: Mover[];
  obstaculos: Mover[];
  testigo?: Step[];
}

export interface Recipe extends Knobs {
  metodo: Method;
  semilla: number;
  ancho: number;
  alto: number;
  fondo?: number;
  mecanica?: "gravedad" | "mundos";
  periodo?: number;
  perfil?: Partial<Profile>;
  tramos?: Knobs[];
  desvio?: number;
}

export interface Report {
  veredicto: "resoluble" | "imposible" | "indeciso";
  /** Empty without a witness. */
  metricas: Metrics;
  /** How many the search met. 0 if the hero cannot be at the start. */
  estados: number;
  /** Null if the budget did not reach every state. */
  bloqueos?: { alcanzables: number; estados: number; mortales: number; celdas: Place[] } | null;
  testigo?: Step[];
  /** In place of a witness: the way to the cell nearest the goal, and the cells reached. */
  avance?: Step[];
  alcanzadas?: Place[];
}

export interface Evolution {
  poblacion?: number;
  generaciones?: number;
}

export interface GenerateRequest {
  tipo: "niveles";
  accion: "generar";
  receta: Recipe;
  genetico?: Evolution;
  sinRobustez?: boolean;
}

/** Its witness is the level's. */
export interface GenerateAnswer extends Report {
  intentos: number;
  nivel: Level;
}

export interface ValidateRequest {
  tipo: "niveles";
  accion: "verificar";
  nivel: unknown;
  /** States. */
  presupuesto?: number;
  sinRobustez?: boolean;
}

/** JSON with one row, mover or step to a line, so that a level can be read, edited and diffed. */
export function levelText(level: Level): string {
  const list = (items: unknown[], indent: string): string => {
    const lines = items.map((item) =>
      Array.isArray(item) ? list(item, `${indent}  `) : JSON.stringify(item),
    );
    return items.length === 0 ? "[]" : `[\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}]`;
  };
  const members = Object.entries(level)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) =>
        `"${key}": ${Array.isArray(value) ? list(value, "  ") : JSON.stringify(value)}`,
    );
  return `{\n  ${members.join(",\n  ")}\n}\n`;
}
