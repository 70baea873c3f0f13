import type { library as es } from "../es/library.ts";

const EXPORTED = "Give one that exportar wrote, in juegos/<name>/<identity>.json";
const unreadable = (file: string, cause: string) => `cannot read the bundle ${file}: ${cause}`;

const KINDS = {
  objeto: "an object",
  lista: "a list",
  numero: "a number",
  booleano: "true or false",
};

export const library: typeof es = {
  reasons: {
    "modo-de-compilador": (v) =>
      `GREENGAMES_COMPILADOR must be auto, nunca or siempre, and it is "${v.valor}"`,
    "motor-cerrado": () => "the engine is already closed",
    "juego-cerrado": () => "the game is already closed",
    "partida-cerrada": () => "the match is already closed",
    "instantanea-liberada": () => "the snapshot is already released",
    "instantanea-ajena": () => "the snapshot is of another match",
    "sin-memoria": () =>
      "no memory is left. Release the snapshots and matches that you no longer use",
    "entrada-de-otro-tipo": (v) => `in the input, "${v.ruta}" must be ${KINDS[v.tipo]}`,
    "control-desconocido": (v) =>
      `in the input, "${v.ruta}" names "${v.nombre}", which the game does not have. It has: ${v.conocidas.join(", ") || "none"}`,
    "demasiados-jugadores": (v) =>
      `in the input, "jugadores" has more players than the game, which takes ${v.maximo}`,
    "letra-invalida": (v) => `in the input, "${v.ruta}" must be a text of a single letter`,
    "cambio-imposible": (v) =>
      `for frame ${v.cuadro}, the referee sent an input that the game does not have`,
    "jugada-invalida": (v) => `in the input, "jugada" must be an integer from 0 to ${v.maximo}`,
    "paquete-ausente": (v) => unreadable(v.archivo, `it does not exist. ${EXPORTED}`),
    "paquete-es-carpeta": (v) => unreadable(v.archivo, "it is a folder. Use empaquetar(folder)"),
    "paquete-inaccesible": (v) => unreadable(v.archivo, v.detalle),
    "archivo-de-paquete-grande": (v) => `the bundle ${v.archivo} is over the limit of ${v.mib} MiB`,
    "archivo-de-paquete-roto": (v) => `${v.archivo} is not JSON, or is cut short. ${EXPORTED}`,
    "archivo-no-es-paquete": (v) => `${v.archivo} is not a game's bundle. ${EXPORTED}`,
    "opcion-no-es-objeto": (v) => `${v.nombre} must be an object: ${v.claves.join(", ")}`,
    "opcion-desconocida": (v) => `${v.nombre} has no "${v.clave}". It has: ${v.claves.join(", ")}`,
    "opcion-fuera-de-rango": (v) =>
      `${v.nombre} must be an integer from ${v.minimo} to ${v.maximo}, and it is ${v.tipo === "string" ? `the text "${v.valor}"` : v.valor}`,
    "opcion-fuera-de-lista": (v) => `${v.nombre} must be one of: ${v.claves.join(", ")}`,
    "opciones-incompatibles": (v) => `give ${v.una} or ${v.otra}, not both`,
    "grabacion-no-serializable": () => "the recording is not a JSON value, or nests too deeply",
    "grabacion-grande": (v) => `the recording is over the limit of ${v.mib} MiB`,
    "partida-incompleta": (v) => `the recording stops at frame ${v.cuadro}, before the match ends`,
    "partida-fallida": (v) => `the match ends in a fault of the game: ${v.detalle}`,
    "cola-llena": () => "too many recordings are waiting. Send it later",
    "tiempo-agotado": (v) =>
      `the verification went over its budget of ${v.ms} ms, which depends on the machine`,
    "motor-reemplazado": (v) => `the engine failed, and has been replaced: ${v.detalle}`,
  },

  hinted: (message, meant) => `${message}. Did you mean "${meant}"?`,
  hintedIfOfApi: (message, name, meanings) =>
    `${message}. In the API, "${name}" is called ${meanings.map((meant) => `"${meant}"`).join(" or ")}`,
};
