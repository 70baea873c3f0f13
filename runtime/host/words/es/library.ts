// The library's own refusals, and its hints.

type File = { archivo: string };

type Place = { ruta: string };

type Keys = { nombre: string; claves: string[] };

/** `valor` is as `String` prints it, and `tipo` is its `typeof`. */
type Range = { nombre: string; minimo: number; maximo: number; valor: string; tipo: string };

const EXPORTED = "Da uno de los que escribe exportar, en juegos/<nombre>/<identidad>.json";

const unreadable = (file: string, cause: string) => `no se puede leer el paquete ${file}: ${cause}`;

const KINDS = {
  objeto: "un objeto",
  lista: "una lista",
  numero: "un numero",
  booleano: "true o false",
};

export const library = {
  reasons: {
    "modo-de-compilador": (v: { valor: string }) =>
      `GREENGAMES_COMPILADOR debe ser auto, nunca o siempre, y es "${v.valor}"`,
    "motor-cerrado": () => "el motor ya se cerro",
    "juego-cerrado": () => "el juego ya se cerro",
    "partida-cerrada": () => "la partida ya se cerro",
    "instantanea-liberada": () => "la instantanea ya se libero",
    "instantanea-ajena": () => "la instantanea es de otra partida",
    "sin-memoria": () => "no queda memoria. Libera las instantaneas y las partidas que no uses",

    "entrada-de-otro-tipo": (v: Place & { tipo: keyof typeof KINDS }) =>
      `en la entrada, "${v.ruta}" debe ser ${KINDS[v.tipo]}`,
    "control-desconocido": (v: Place & { nombre: string; conocidas: string[] }) =>
      `en la entrada, "${v.ruta}" nombra "${v.nombre}", que el juego no tiene. Hay: ${v.conocidas.join(", ") || "ninguno"}`,
    "demasiados-jugadores": (v: { maximo: number }) =>
      `en la entrada, "jugadores" tiene mas jugadores que el juego, que admite ${v.maximo}`,
    "letra-invalida": (v: { ruta: string }) =>
      `en la entrada, "${v.ruta}" debe ser un texto de una sola letra`,
    "cambio-imposible": (v: { cuadro: number }) =>
      `el arbitro envio para el cuadro ${v.cuadro} una entrada que el juego no tiene`,
    "jugada-invalida": (v: { maximo: number }) =>
      `en la entrada, "jugada" debe ser un entero entre 0 y ${v.maximo}`,

    "paquete-ausente": (v: File) => unreadable(v.archivo, `no existe. ${EXPORTED}`),
    "paquete-es-carpeta": (v: File) =>
      unreadable(v.archivo, "es una carpeta. Usa empaquetar(carpeta)"),
    "paquete-inaccesible": (v: File & { detalle: string }) => unreadable(v.archivo, v.detalle),
    "archivo-de-paquete-grande": (v: File & { mib: number }) =>
      `el paquete ${v.archivo} pasa del limite de ${v.mib} MiB`,
    "archivo-de-paquete-roto": (v: File) => `${v.archivo} no es JSON, o esta cortado. ${EXPORTED}`,
    "archivo-no-es-paquete": (v: File) => `${v.archivo} no es el paquete de un juego. ${EXPORTED}`,

    "opcion-no-es-objeto": (v: Keys) => `${v.nombre} debe ser un objeto: ${v.claves.join(", ")}`,
    "opcion-desconocida": (v: Keys & { clave: string }) =>
      `${v.nombre} no tiene "${v.clave}". Tiene: ${v.claves.join(", ")}`,
    "opcion-fuera-de-rango": (v: Range) =>
      `${v.nombre} debe ser un entero de ${v.minimo} a ${v.maximo}, y es ${v.tipo === "string" ? `el texto "${v.valor}"` : v.valor}`,
    "opcion-fuera-de-lista": (v: Keys) => `${v.nombre} debe ser una de: ${v.claves.join(", ")}`,
    "opciones-incompatibles": (v: { una: string; otra: string }) =>
      `da ${v.una} o ${v.otra}, no los dos`,

    "grabacion-no-serializable": () => "la grabacion no es un valor JSON, o anida demasiado",
    "grabacion-grande": (v: { mib: number }) => `la grabacion pasa del limite de ${v.mib} MiB`,
    "partida-incompleta": (v: { cuadro: number }) =>
      `la grabacion acaba en el cuadro ${v.cuadro}, antes que la partida`,
    "partida-fallida": (v: { detalle?: string }) =>
      `la partida termina en un fallo del juego: ${v.detalle}`,
    "cola-llena": () => "hay demasiadas grabaciones en espera. Enviala mas tarde",
    "tiempo-agotado": (v: { ms: number }) =>
      `la verificacion paso del presupuesto de ${v.ms} ms, y eso depende de la maquina`,
    "motor-reemplazado": (v: { detalle: string }) =>
      `el motor fallo y se ha reemplazado: ${v.detalle}`,
  },

  hinted: (message: string, meant: string) => `${message}. Quiza querias "${meant}"`,
  hintedIfOfApi: (message: string, name: string, meanings: string[]) =>
    `${message}. En la API, "${name}" se llama ${meanings.map((meant) => `"${meant}"`).join(" o ")}`,
};
