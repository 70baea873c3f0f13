// The debugger, in a terminal and in an editor. The preview takes its refusals from here too.

import { count } from "../topic.ts";

type Line = { archivo: string; linea: number };
type Said = { expresion: string };

export const debugging = {
  reasons: {
    "linea-mal-escrita": (v: { valor: string }) =>
      `"${v.valor}" no nombra una linea. Escribela como scripts/principal.ts:12`,
    "archivo-sin-codigo": (v: { archivo: string; archivos: string[] }) =>
      `la partida no ejecuta ningun archivo ${v.archivo}. Los suyos son: ${v.archivos.join(", ")}`,
    "linea-del-bot": (v: Line) =>
      `${v.archivo}:${v.linea} es del bot, y el bot no juega esta partida`,
    "linea-sin-codigo": (v: Line & { cercana: number }) =>
      `${v.archivo}:${v.linea} no tiene codigo que se ejecute. La linea mas cercana que lo tiene es la ${v.cercana}`,
    "linea-sin-pasos": (v: Line) =>
      `la partida no pasa por ${v.archivo}:${v.linea} hasta ese cuadro`,
    "expresion-mal-escrita": (v: Said & { columna: number }) =>
      `"${v.expresion}" no es una expresion de JavaScript: falla en la columna ${v.columna}`,
    "expresion-lanza": (v: Said & { detalle: string }) => `"${v.expresion}" falla: ${v.detalle}`,
    "expresion-sin-fin": (v: Said) =>
      `"${v.expresion}" no termina: paso del limite de operaciones o de memoria`,
    "variable-sin-valor": (v: { nombre: string }) =>
      `${v.nombre} aun no tiene valor ahi. Una linea se mira antes de que se ejecute: prueba en la siguiente`,
    "variable-no-capturada": (v: { nombre: string }) =>
      `${v.nombre} no se ve desde esta funcion, que no la usa. Pregunta desde una que la use`,
    "variable-ambigua": (v: { nombre: string; archivos: string[] }) =>
      `hay una variable ${v.nombre} en ${v.archivos.join(" y en ")}. Pregunta desde una linea de uno de ellos`,
    "expresion-sin-lugar": (v: Said) =>
      `"${v.expresion}" no nombra un lugar que se escriba: una variable, objeto.propiedad, lista[3] o mapa.get(clave)`,
    "lugar-sin-seguimiento": (v: Said) =>
      `las escrituras de "${v.expresion}" no se pueden seguir ahi. Debe estar en un objeto que la partida guarde, bajo un texto o un numero`,
    "lectura-con-efectos": (v: Said) =>
      `leer "${v.expresion}" puede cambiar la partida. Pregunta por el campo en que se guarda`,
    "falta-juego-que-depurar": () => "falta el juego que depurar",
    "si-sin-linea": () => "--si necesita la linea de --en",
    "depuracion-sin-lanzar": () => "aun no se ha lanzado ninguna partida",
    "lanzamiento-invalido": (v: { clave: string }) =>
      `"${v.clave}" debe ser la ruta de un archivo o de una carpeta`,
    "valor-caducado": () => "ese valor es de otro momento de la partida",
  },

  topLevel: "(nivel superior)",
  anonymous: "(anonima)",
  unset: "(sin valor aun)",
  absent: "(no existia)",
  scopes: { local: "Locales", captured: "Capturadas", module: (file: string) => `Modulo ${file}` },
  more: (left: number) => `${left} mas`,
  writers: { fisica: "la fisica", motor: "el motor" },
  written: (frame: number, writer: string, before: string, after: string) =>
    `cuadro ${frame}, ${writer}: ${before} -> ${after}`,
  neverWritten: (expression: string, frame: number) =>
    `nada escribe ${expression} hasta el cuadro ${frame}`,
  noPasses: (place: string) => `la partida no pasa por ${place}`,
  cutShort: (samples: number) =>
    `solo se dan ${count(samples, "muestra")}. Acota la busqueda con --cuadro o --si`,
  stopped: (frame: number) => `detenida en el cuadro ${frame}`,
  ended: (frame: number) => `la partida termina en el cuadro ${frame}`,
  start: "el principio de la partida",
  thread: (frame: number) => `cuadro ${frame}`,
  betweenFrames: "(fuera del script)",
  changesOf: (name: string) => `cambios de ${name}`,
  extensionSaved: (file: string) =>
    `extension guardada en ${file}. Instalala con: code --install-extension ${file}`,

  page: {
    title: "Depurador",
    open: "Abrir el depurador",
    close: "Cerrar el depurador",
    hint: "Puntos de parada, pasos hacia atrás, y quién escribió cada valor.",
    debugFault: "Depurar",
    moves: {
      rewind: "Retroceder hasta un punto de parada",
      back: "Paso atrás",
      over: "Paso adelante",
      in: "Entrar en la llamada",
      out: "Salir de la función",
      run: "Continuar",
    },
    cancel: "Detener",
    working: "Buscando…",
    playing:
      "En marcha. Pausa la partida, o haz clic en el número de una línea para parar en ella.",
    frame: (frame: number) => `Cuadro ${frame}`,
    frameEnd: (frame: number) => `Final del cuadro ${frame}`,
    stops: { start: "principio de la partida", end: "final de la partida", fault: "fallo" },
    writers: { fisica: "la física", motor: "el motor" },
    written: (name: string, before: string, after: string) => `${name}: ${before} → ${after}`,
    writtenBy: (writer: string) => `Lo escribió ${writer}.`,
    earlierWrite: "Escritura anterior",
    neverWritten: (name: string) => `Nada escribió ${name} antes de este momento.`,
    goToWrite: "Ir a donde se escribió",
    file: "Archivo",
    source: "Código",
    noSource: "El código de esta versión del juego no está a mano.",
    variables: "Valores",
    variablesHint: "Haz clic en un valor para ir a donde se escribió.",
    expression: "Evaluar una expresión",
    module: (file: string) => `Módulo ${file}`,
    more: (left: number) => `${left} más…`,
    unset: "(sin valor aún)",
    stack: "Pila",
    points: "Puntos de parada",
    pointsHint: "Haz clic en el número de una línea.",
    condition: "Solo si…",
    shown: "Mostrar en cada paso…",
    remove: "Quitar",
    passes: (passes: number, more: boolean) => `${more ? "Primeros " : ""}${count(passes, "paso")}`,
  },
};
