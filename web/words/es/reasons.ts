// Why a page could not do something, by `motivo`.

/** What was being fetched. `archivo` is a path in `recursos/`. */
export type Fetched = {
  que: "catalogo" | "paquete" | "imagen" | "sonido" | "fuente" | "archivo";
  archivo?: string;
};
type Named = { archivo: string };
type Given = { valor: string };
type Bounded = Given & { minimo: number; maximo: number };

const thing = ({ que, archivo }: Fetched) =>
  ({
    catalogo: "el catálogo (catalogo.json)",
    paquete: "el paquete del juego",
    imagen: `la imagen recursos/${archivo}`,
    sonido: `el sonido recursos/${archivo}`,
    fuente: `la fuente recursos/${archivo}`,
    archivo: `el archivo recursos/${archivo}`,
  })[que];
const broken = (rule: string, { valor }: Given) => `${rule}; se recibió «${valor}».`;
const unopened = ({ archivo }: Named, cause: string) => `No se puede abrir «${archivo}»: ${cause}.`;
const NEWER = "lo escribió una versión más nueva de Green Games";

export const reasons = {
  "sin-conexion": (v: Fetched) => `No se pudo descargar ${thing(v)}. Revisa la conexión.`,
  "error-del-servidor": (v: Fetched & { estado: number }) =>
    `No se pudo cargar ${thing(v)}: el servidor respondió ${v.estado}.`,
  "documento-ajeno": (v: Fetched) =>
    `No se entiende ${thing(v)}: no lo escribió «greengames exportar».`,
  "documento-nuevo": (v: Fetched) => `No se puede abrir ${thing(v)}: ${NEWER}.`,
  "valor-no-es-paquete": () =>
    "Eso no es el paquete de un juego: usa el que escribe «greengames exportar».",
  "juego-desconocido": (v: { nombre: string; juegos: string[] }) =>
    `No hay ningún juego llamado «${v.nombre}». Los que hay: ${v.juegos.join(", ") || "ninguno"}.`,
  "juego-no-compila": (v: { detalle: string }) => v.detalle,
  "imagen-danada": (v: Named) =>
    `La imagen recursos/${v.archivo} está dañada: el navegador no puede leerla.`,
  "fuente-danada": (v: Named) =>
    `La fuente recursos/${v.archivo} está dañada: el navegador no puede leerla.`,

  "opcion-juego": () => "Falta decir qué jugar: indica «juego» o «paquete».",
  "opcion-semilla": (v: Bounded) =>
    broken(`La semilla debe ser un número entero de ${v.minimo} a ${v.maximo}`, v),
  "opcion-dificultad": (v: Given) => broken("La dificultad debe ser facil, normal o dificil", v),
  "opcion-cuadro": (v: Bounded) =>
    broken(`El cuadro debe ser un número entero de ${v.minimo} a ${v.maximo}`, v),
  "opcion-velocidad": (v: Bounded) =>
    broken(`La velocidad debe ser un número de ${v.minimo} a ${v.maximo}`, v),
  "opcion-bot": (v: Given) => broken("«bot» debe ser 1 o 0", v),
  "opcion-grabacion": (v: Given) => broken("La grabación debe ser un texto", v),
  "juego-sin-bot": () => "Este juego no tiene bot (pruebas/guion.ts).",
  "ayuda-en-competicion": () =>
    "En una competición no hay bot, repeticiones, ajustes ni saltos de cuadro.",

  "archivo-grande": (v: Named & { mib: number }) =>
    unopened(v, `una grabación no pasa de ${v.mib} MiB`),
  "archivo-vacio": (v: Named) => unopened(v, "está vacío"),
  "archivo-no-es-json": (v: Named) =>
    unopened(v, "no es JSON válido. Puede que la grabación esté cortada o dañada"),
  "archivo-nuevo": (v: Named) => unopened(v, NEWER),
  "archivo-no-es-grabacion": (v: Named) => unopened(v, "no es una grabación de Green Games"),

  "motor-sin-descargar": () => "No se pudo descargar el motor (player.wasm).",
  "motor-no-arranca": (v: { detalle?: string }) =>
    `El motor no pudo arrancar. ${v.detalle ?? "Recarga la página."}`,
  "generador-ausente": () =>
    "El generador (tools.wasm) no se pudo cargar o se detuvo. Recarga la página.",
  "cuadro-sin-terminar": (v: { segundos: number }) =>
    `El juego lleva ${v.segundos} s sin terminar un cuadro y se detuvo.`,
  "partida-descartada": () => "La partida se cerró.",
  "partida-sin-abrir": () => "No hay una partida abierta.",
  "nada-que-grabar": () => "Todavía no hay una partida que grabar.",
  "fallo-de-la-pagina": (v: { detalle: string }) => v.detalle,
};
