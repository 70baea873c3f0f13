// `greengames/pruebas`: the global `azar`, for unit tests of a game's rules.

import { type Azar, crearAzar } from "./random.ts";

export { type Azar, crearAzar };

let current = crearAzar(1);

/** It is also the global of that name. It starts as in a match with seed 1. */
export const azar: Azar = {
  numero: () => current.numero(),
  entero: (min, max) => current.entero(min, max),
  entre: (min, max) => current.entre(min, max),
  elegir: (lista) => current.elegir(lista),
  mezclar: (lista) => current.mezclar(lista),
  suerte: (p) => current.suerte(p),
};

/** Starts `azar` again, as in a match with this seed. */
export function sembrar(semilla: number): void {
  current = crearAzar(semilla);
}

Object.assign(globalThis, { azar });
