import type { sweep as es } from "../es/sweep.ts";

const ASPECTS = {
  comando: "the command",
  fragmentos: "the number of shards",
  juegos: "the games or their version",
  opciones: "the options",
};

export const sweep: typeof es = {
  reasons: {
    "informe-ajeno": (v) =>
      `${v.archivo} is not a report of probar --json, determinismo --json or explorar --json`,
    "otro-barrido": (v) =>
      `${v.archivo} and ${v.otro} are of different sweeps: they differ in ${ASPECTS[v.aspecto]}`,
    "fragmento-interrumpido": (v) =>
      `${v.archivo}: shard ${v.parte}/${v.de} was interrupted. Run it again`,
    "fragmento-incompleto": (v) =>
      `${v.archivo}: shard ${v.parte}/${v.de} does not have the runs that belong to it. Run it again`,
    "fragmento-repetido": (v) =>
      `shard ${v.parte}/${v.de} is there twice: in ${v.archivo} and in ${v.otro}`,
    "faltan-fragmentos": (v) =>
      `${v.fragmentos.length === 1 ? "this shard is" : "these shards are"} missing: ${v.fragmentos.join(", ")}${v.hayMas ? " and others" : ""}`,
  },

  summary: "Summary",
  partialSummary: "Partial summary",
  interrupted: "interrupted: the report has only what had finished",
};
