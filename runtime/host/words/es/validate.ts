// What `validar` finds.

import { count } from "../topic.ts";
import { didYouMean } from "./common.ts";
import { similarText } from "./files.ts";

export const validate = {
  totals: (errors: number, warnings: number) =>
    `: ${count(errors, "error", "errores")}, ${count(warnings, "aviso")}`,
  notOfApi: (word: string, meant: string) => `"${word}" no es de la API${didYouMean(meant)}`,
  asOptions: "pasarlo como opciones",
  asIn: (entries: string) => `, como en { ${entries} }`,
  emptyCopy: (by: string, kind: string, example: string) =>
    `${by} no saca nada de un objeto del motor (${kind}), porque sus miembros no se pueden listar. Nombra los que quieras${example}`,
  someObject: "objeto",
  absent: (name: string) => `${name} no existe dentro de la partida`,
  instead: {
    network: "No hay red: importa los datos de un archivo JSON",
    dom: "No hay DOM: dibuja con pantalla y mundo, y lee los controles con entrada",
    events: "Lee los controles con entrada",
    frames: "Usa juego.alCuadro",
    later: "Usa reloj.despues",
    audio: "Usa sonido.tocar o sonido.musica",
    storage: "Usa juego.guardar y juego.guardado",
    random: "Usa azar",
    intl: "Da forma a los textos con toFixed y padStart",
    weak: "Guarda una referencia normal, o usa WeakMap",
    threads: "No hay hilos: reparte el trabajo entre cuadros con reloj.esperar",
    lastMatch: "Usa lo que devuelve exec o match",
    wasm: "Usa una version en JavaScript",
    halves: "Usa Float32Array",
    temporal: "Usa Date o reloj.ahora",
    bytes: "Guarda los bytes en un Uint8Array",
    compression: "Importa un paquete de npm, como fflate",
    channels: "Llama a una funcion",
    node: "No es Node: los ajustes van en juego.ajustes, y los bytes en Uint8Array",
    newBuffer: "Copia los bytes a uno nuevo",
    flag: "Usa la marca u",
    getTime: "Usa getTime",
  },
  readsRealTime: 'lee la hora real, por "reloj": "real", y la partida deja de ser reproducible',
  notRealTime: "no es la hora real dentro de la partida",
  clock: (name: string | undefined, effect: string) => `${name} ${effect}. Usa reloj.ahora`,
  random:
    "Math.random() sale de la semilla solo dentro de la partida. Usa azar.numero(), azar.entero o azar.elegir",
  locale: (method: string, instead: string) =>
    `${method} no atiende al idioma, porque Intl no existe dentro de la partida. ${instead}`,
  botInGame: "bot solo existe en pruebas/guion.ts. El juego lee los controles con entrada",
  setsFlag: "la marca v no existe dentro de la partida. Usa u",
  modifiers:
    "los modificadores como (?i:...) no existen dentro de la partida. Pon la marca al final",
  groupTwice: (name: string) =>
    `dentro de la partida dos grupos no pueden llamarse "${name}". Renombra uno`,
  unknownKey: (key: string, meant: string | undefined) =>
    `"${key}" no es un valor de KeyboardEvent.code${didYouMean(meant) || '. Por ejemplo: "KeyW", "Space", "ArrowLeft"'}`,
  noStick: (axis: string) =>
    `ninguna palanca tactil mueve "${axis}". Hay dos, cada una con un eje "horizontal" y uno "vertical"`,
  straySetting: (key: string, difficulty: string, meant: string) =>
    `"${key}" solo esta en ${difficulty}. Quisiste decir "${meant}"?`,
  oldRules: (edition: number) =>
    `el juego usa las reglas ${edition}, que conservan fallos ya corregidos. Quita "reglas" para usar las ultimas; las grabaciones siguen valiendo`,
  realClock: 'con "reloj": "real" la partida puede dejar de ser reproducible. Usa "partida"',
  chooseSecrecy:
    'visiblePara solo oculta en la pantalla: en linea, cada pagina recibe la partida entera. Pon "secreto": true para que el arbitro la juegue y guarde los secretos, o "secreto": false si no los hay',
  axis: "el eje",
  action: "la accion",
  unknownControl: (what: string, name: string, hint: string) =>
    `${what} "${name}" no esta en los controles de juego.json${hint}`,
  unknownSetting: (name: string, hint: string) =>
    `"${name}" no esta en los ajustes de juego.json${hint}`,
  tooDeep: (levels: number) =>
    `el codigo anida mas de ${levels} niveles, y la partida no lo compila. Partelo en funciones, o usa un switch o una tabla`,
  keyOrder: `esta decision depende del orden de las claves, que cambia con el orden en que se escriben y pone delante las numericas. Ordenalas con .sort(), o usa una lista`,
  forIn:
    "for...in sigue el orden de las claves, que pone delante las numericas. Usa for...of con Object.keys(objeto).sort(), o una lista",
  sortShuffle: "mezclar con sort sale sesgado y depende de su algoritmo. Usa azar.mezclar(lista)",
  framedInSafari:
    "nota: al cerrarse, Safari borra lo que un juego guarda dentro del marco de otro sitio, como en itch.io. El progreso se conserva en una pagina del sitio del propio juego",
  oggInSafari: (file: string) =>
    `"${file}" no suena en Safari antes de 18.4, que no reproduce Ogg. Usa .mp3 o .m4a`,
  wrongKind: (file: string, kind: "imagen" | "sonido" | "fuente", endings: string) =>
    `"${file}" no sirve como ${kind}. Usa ${endings}`,
  missingResource: (name: string, folder: string, hint: string) =>
    `"${name}" no esta en ${folder}/${hint}`,
  missingFrame: (atlas: string, frame: string, hint: string) =>
    `el atlas ${atlas} no tiene el fotograma "${frame}"${hint}`,
  notAtlas: (file: string) =>
    `${file} no es un atlas: necesita "frames" y "meta.image", o "textures", como los de TexturePacker y Aseprite`,
  missingSheet: (atlas: string, cause: string) => `la imagen del atlas ${atlas} falta: ${cause}`,
  untyped: (name: string, shapes: number) =>
    `"${name}" recibe mas de ${shapes} formas de objeto, y sus usos no se revisan. Dale un tipo al declararla`,
  misnamedBot: (parecido: string) =>
    `no existe, y el juego no tiene bot${similarText({ parecido })}`,
  joinedScript: (letter: string) =>
    `medir solo aproxima la escritura de ${letter}, que une sus letras o sus palabras. Dale sitio de sobra, y parte sus lineas con \\n`,
  unknownLetter: (letter: string) =>
    `medir no conoce el ancho de ${letter}. Pon en recursos/ una fuente que la tenga, y usala`,
  unknownFont: (family: string) =>
    `medir no conoce la fuente "${family}", que cambia con cada equipo, y mide con la del motor. Pon su archivo en recursos/, o usa "monospace"`,
};
