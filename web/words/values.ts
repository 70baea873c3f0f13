// The values that go with a page's problems, for the tables of every language.

/** What was being fetched. `archivo` is a path in `recursos/`. */
export type Fetched = {
  que: "catalogo" | "paquete" | "imagen" | "sonido" | "fuente" | "archivo";
  archivo?: string;
};
export type Named = { archivo: string };
export type Given = { valor: string };
export type Bounded = Given & { minimo: number; maximo: number };

/**
 * The engine's refusals and faults by `motivo`, written as the core writes its own: `{name}` stands
 * for a value, and `{name:q}` for one between quotes. A Spanish value that is a key is translated too.
 */
export type Templates = Record<string, string>;
