// Many matches, their shards, and `unir`.

const ASPECTS = {
  comando: "el comando",
  fragmentos: "el numero de fragmentos",
  juegos: "los juegos o su version",
  opciones: "las opciones",
};

export type Aspect = keyof typeof ASPECTS;

export const sweep = {
  reasons: {
    "informe-ajeno": (v: { archivo: string }) =>
      `${v.archivo} no es un informe de probar --json, de determinismo --json ni de explorar --json`,
    "otro-barrido": (v: { archivo: string; otro: string; aspecto: Aspect }) =>
      `${v.archivo} y ${v.otro} son de barridos distintos: difieren en ${ASPECTS[v.aspecto]}`,
    "fragmento-interrumpido": (v: { archivo: string; parte: number; de: number }) =>
      `${v.archivo}: el fragmento ${v.parte}/${v.de} se interrumpio. Repitelo`,
    "fragmento-incompleto": (v: { archivo: string; parte: number; de: number }) =>
      `${v.archivo}: el fragmento ${v.parte}/${v.de} no tiene las corridas que le tocan. Repitelo`,
    "fragmento-repetido": (v: { parte: number; de: number; archivo: string; otro: string }) =>
      `el fragmento ${v.parte}/${v.de} esta dos veces: en ${v.archivo} y en ${v.otro}`,
    "faltan-fragmentos": (v: { fragmentos: string[]; hayMas: boolean }) =>
      `${v.fragmentos.length === 1 ? "falta el fragmento" : "faltan los fragmentos"} ${v.fragmentos.join(", ")}${v.hayMas ? " y otros" : ""}`,
  },

  summary: "Resumen",
  partialSummary: "Resumen parcial",
  interrupted: "interrumpido: el informe solo tiene lo que habia terminado",
};
