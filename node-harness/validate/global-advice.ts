// Globals that do not mean in a match what they mean elsewhere, and those that the room lacks.

import type * as Ts from "typescript";
import { error, warning } from "./finding.ts";
import {
  asMember,
  asMethodCall,
  type Context,
  globalPath,
  isGlobal,
  type Rule,
  wrapped,
} from "./syntax.ts";
import { ts } from "./typescript.ts";

const CLOCKS: Record<string, string> = {
  "Date.now": "Date.now()",
  "performance.now": "performance.now()",
  Date: "Date",
};

/** What the room lacks, and what to use instead. */
export const ABSENT: [names: string[], instead: string][] = [
  [
    ["fetch", "XMLHttpRequest", "WebSocket", "EventSource"],
    "No hay red: importa los datos de un archivo JSON",
  ],
  [
    [
      "document",
      "window",
      "self",
      "navigator",
      "location",
      "alert",
      "confirm",
      "prompt",
      "Image",
      "HTMLElement",
    ],
    "No hay DOM: dibuja con pantalla y mundo, y lee los controles con entrada",
  ],
  [["addEventListener", "removeEventListener"], "Lee los controles con entrada"],
  [["requestAnimationFrame", "cancelAnimationFrame"], "Usa juego.alCuadro"],
  [["setImmediate", "requestIdleCallback"], "Usa reloj.despues"],
  [["Audio", "AudioContext"], "Usa sonido.tocar o sonido.musica"],
  [["localStorage", "sessionStorage", "indexedDB"], "Usa juego.guardar y juego.guardado"],
  [["crypto"], "Usa azar"],
  [["Intl"], "Da forma a los textos con toFixed y padStart"],
  [["WeakRef", "FinalizationRegistry"], "Guarda una referencia normal, o usa WeakMap"],
  [
    ["Worker", "Atomics", "SharedArrayBuffer"],
    "No hay hilos: reparte el trabajo entre cuadros con reloj.esperar",
  ],
  [
    [..."123456789_&+`'"]
      .map((sign) => `$${sign}`)
      .concat("input", "lastMatch", "lastParen", "leftContext", "rightContext")
      .map((name) => `RegExp.${name}`),
    "Usa lo que devuelve exec o match",
  ],
  [["WebAssembly"], "Usa una version en JavaScript"],
  [["Float16Array"], "Usa Float32Array"],
  [["Temporal"], "Usa Date o reloj.ahora"],
  [
    ["Blob", "File", "FileReader", "ReadableStream", "WritableStream", "TransformStream"],
    "Guarda los bytes en un Uint8Array",
  ],
  [["CompressionStream", "DecompressionStream"], "Importa un paquete de npm, como fflate"],
  [["MessageChannel", "BroadcastChannel", "postMessage"], "Llama a una funcion"],
  [
    ["process", "Buffer", "__dirname", "__filename"],
    "No es Node: los ajustes van en juego.ajustes, y los bytes en Uint8Array",
  ],
];

const INSTEAD = new Map(ABSENT.flatMap(([names, instead]) => names.map((name) => [name, instead])));

/** A use of `Date` that reads no clock, or whose member is judged by itself. */
function isPlainDateUse(node: Ts.Node): boolean {
  const { parent } = wrapped(node);
  if (ts.isNewExpression(parent)) return (parent.arguments?.length ?? 0) > 0;
  if (ts.isBinaryExpression(parent))
    return parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  if (ts.isVariableDeclaration(parent)) return ts.isObjectBindingPattern(parent.name);
  return asMember(parent) !== undefined;
}

export const clockRule: Rule = (node, { checker, manifest }) => {
  const name = globalPath(node, checker, (path) => Object.hasOwn(CLOCKS, path));
  if (!name || (name === "Date" && isPlainDateUse(node))) return undefined;
  const effect =
    manifest.reloj === "real"
      ? 'lee la hora real, por "reloj": "real", y la partida deja de ser reproducible'
      : "no es la hora real dentro de la partida";
  return warning("reloj", `${CLOCKS[name]} ${effect}. Usa reloj.ahora`);
};

export const randomRule: Rule = (node, { checker }) => {
  if (!isGlobal(node, checker, "Math.random")) return undefined;
  return warning(
    "azar",
    "Math.random() sale de la semilla solo dentro de la partida. Usa azar.numero(), azar.entero o azar.elegir",
  );
};

/** The name of an absent global, where this node uses one. */
export function absentGlobal(node: Ts.Node, { checker }: Context): string | undefined {
  return globalPath(node, checker, (path) => INSTEAD.has(path));
}

export const absenceRule: Rule = (node, context) => {
  const name = absentGlobal(node, context);
  // Asking whether it exists is harmless.
  if (!name || ts.isTypeOfExpression(wrapped(node).parent)) return undefined;
  // The bundler writes this one in.
  if (name === "process" && node.parent.parent.getText() === "process.env.NODE_ENV")
    return undefined;
  return warning("no-existe", `${name} no existe dentro de la partida. ${INSTEAD.get(name)}`);
};

export const localeRule: Rule = (node) => {
  const call = asMethodCall(node);
  if (!call || !/^(toLocale\w*(String|Case)|localeCompare)$/.test(call.name)) return undefined;
  if (call.args.length <= (call.name === "localeCompare" ? 1 : 0)) return undefined;
  return warning(
    "no-existe",
    `${call.name} no atiende al idioma, porque Intl no existe dentro de la partida. ${INSTEAD.get("Intl")}`,
  );
};

export const botRule: Rule = (node, { checker, isGame }) => {
  if (!isGame || !isGlobal(node, checker, "bot")) return undefined;
  return error(
    "bot",
    "bot solo existe en pruebas/guion.ts. El juego lee los controles con entrada",
  );
};
