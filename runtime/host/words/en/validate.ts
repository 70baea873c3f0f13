import type { validate as es } from "../es/validate.ts";
import { count } from "../topic.ts";
import { didYouMean } from "./common.ts";
import { similarText } from "./files.ts";

export const validate: typeof es = {
  totals: (errors, warnings) => `: ${count(errors, "error")}, ${count(warnings, "warning")}`,
  notOfApi: (word, meant) => `"${word}" is not in the API${didYouMean(meant)}`,
  asOptions: "passing it as options",
  asIn: (entries) => `, as in { ${entries} }`,
  emptyCopy: (by, kind, example) =>
    `${by} takes nothing from an object of the engine (${kind}), because its members cannot be listed. Name those that you want${example}`,
  someObject: "object",
  absent: (name) => `${name} does not exist inside a match`,
  instead: {
    network: "There is no network: import the data from a JSON file",
    dom: "There is no DOM: draw with pantalla and mundo, and read the controls with entrada",
    events: "Read the controls with entrada",
    frames: "Use juego.alCuadro",
    later: "Use reloj.despues",
    audio: "Use sonido.tocar or sonido.musica",
    storage: "Use juego.guardar and juego.guardado",
    random: "Use azar",
    intl: "Format texts with toFixed and padStart",
    weak: "Keep an ordinary reference, or use WeakMap",
    threads: "There are no threads: spread the work over frames with reloj.esperar",
    lastMatch: "Use what exec or match returns",
    wasm: "Use a version in JavaScript",
    halves: "Use Float32Array",
    temporal: "Use Date or reloj.ahora",
    bytes: "Keep the bytes in a Uint8Array",
    compression: "Import a package from npm, such as fflate",
    channels: "Call a function",
    node: "This is not Node: settings go in juego.ajustes, and bytes in a Uint8Array",
    newBuffer: "Copy the bytes to a new one",
    flag: "Use the u flag",
    getTime: "Use getTime",
  },
  readsRealTime:
    'reads the real time, because of "reloj": "real", so the match is no longer reproducible',
  notRealTime: "is not the real time inside a match",
  clock: (name, effect) => `${name} ${effect}. Use reloj.ahora`,
  random:
    "Math.random() comes from the seed only inside a match. Use azar.numero(), azar.entero or azar.elegir",
  locale: (method, instead) =>
    `${method} ignores the language, because Intl does not exist inside a match. ${instead}`,
  botInGame: "bot exists only in pruebas/guion.ts. The game reads the controls with entrada",
  setsFlag: "the v flag does not exist inside a match. Use u",
  modifiers: "modifiers such as (?i:...) do not exist inside a match. Put the flag at the end",
  groupTwice: (name) => `inside a match, two groups cannot both be named "${name}". Rename one`,
  unknownKey: (key, meant) =>
    `"${key}" is not a value of KeyboardEvent.code${didYouMean(meant) || '. For example: "KeyW", "Space", "ArrowLeft"'}`,
  noStick: (axis) =>
    `no touch stick moves "${axis}". There are two, each with one "horizontal" axis and one "vertical"`,
  straySetting: (key, difficulty, meant) =>
    `"${key}" is only in ${difficulty}. Did you mean "${meant}"?`,
  oldRules: (edition) =>
    `the game uses rules ${edition}, which keep faults that have since been fixed. Remove "reglas" to use the latest; recordings stay valid`,
  realClock: 'with "reloj": "real", the match may stop being reproducible. Use "partida"',
  chooseSecrecy:
    'visiblePara only hides on screen: online, every page gets the whole match. Put "secreto": true for the referee to play it and keep the secrets, or "secreto": false if there are none',
  axis: "the axis",
  action: "the action",
  unknownControl: (what, name, hint) =>
    `${what} "${name}" is not among the controls of juego.json${hint}`,
  unknownSetting: (name, hint) => `"${name}" is not among the settings of juego.json${hint}`,
  tooDeep: (levels) =>
    `the code nests more than ${levels} levels deep, and a match cannot compile it. Split it into functions, or use a switch or a table`,
  keyOrder:
    "this decision depends on the order of the keys, which changes with the order in which they are written and puts numeric ones first. Sort them with .sort(), or use a list",
  forIn:
    "for...in follows the order of the keys, which puts numeric ones first. Use for...of with Object.keys(object).sort(), or a list",
  sortShuffle:
    "shuffling with sort is biased, and depends on its algorithm. Use azar.mezclar(list)",
  framedInSafari:
    "note: when Safari closes, it drops what a game saved inside another site's frame, as on itch.io. Progress lasts on a page of the game's own site",
  oggInSafari: (file) =>
    `"${file}" is silent in Safari before 18.4, which plays no Ogg. Use .mp3 or .m4a`,
  wrongKind: (file, kind, endings) =>
    `"${file}" cannot be used as ${{ imagen: "an image", sonido: "a sound", fuente: "a font" }[kind]}. Use one of ${endings}`,
  missingResource: (name, folder, hint) => `"${name}" is not in ${folder}/${hint}`,
  missingFrame: (atlas, frame, hint) => `the atlas ${atlas} has no frame "${frame}"${hint}`,
  notAtlas: (file) =>
    `${file} is not an atlas: it needs "frames" and "meta.image", or "textures", like those of TexturePacker and Aseprite`,
  missingSheet: (atlas, cause) => `the image of the atlas ${atlas} is missing: ${cause}`,
  untyped: (name, shapes) =>
    `"${name}" is given more than ${shapes} shapes of object, so its uses are not checked. Give it a type where it is declared`,
  misnamedBot: (parecido) =>
    `it does not exist, so the game has no bot${similarText({ parecido })}`,
  joinedScript: (letter) =>
    `medir only approximates the script of ${letter}, which joins its letters or its words. Leave it room to spare, and break its lines with \\n`,
  unknownLetter: (letter) =>
    `medir does not know the width of ${letter}. Put a font that has it in recursos/, and use that`,
  unknownFont: (family) =>
    `medir does not know the font "${family}", which differs on each computer, so it measures with the engine's. Put its file in recursos/, or use "monospace"`,
};
