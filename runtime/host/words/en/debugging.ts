import type { debugging as es } from "../es/debugging.ts";
import { count } from "../topic.ts";

export const debugging: typeof es = {
  reasons: {
    "linea-mal-escrita": (v) =>
      `"${v.valor}" does not name a line. Write it as scripts/principal.ts:12`,
    "archivo-sin-codigo": (v) =>
      `the match runs no file ${v.archivo}. Its files are: ${v.archivos.join(", ")}`,
    "linea-del-bot": (v) =>
      `${v.archivo}:${v.linea} is the bot's, and the bot does not play this match`,
    "linea-sin-codigo": (v) =>
      `${v.archivo}:${v.linea} has no code that runs. The nearest line that has some is ${v.cercana}`,
    "linea-sin-pasos": (v) =>
      `the match does not pass through ${v.archivo}:${v.linea} up to that frame`,
    "expresion-mal-escrita": (v) =>
      `"${v.expresion}" is not a JavaScript expression: it goes wrong at column ${v.columna}`,
    "expresion-lanza": (v) => `"${v.expresion}" fails: ${v.detalle}`,
    "expresion-sin-fin": (v) =>
      `"${v.expresion}" never ends: it went over the limit of operations or of memory`,
    "variable-sin-valor": (v) =>
      `${v.nombre} has no value there yet. A line is looked at before it runs: try the next one`,
    "variable-no-capturada": (v) =>
      `${v.nombre} cannot be seen from this function, which does not use it. Ask from one that does`,
    "variable-ambigua": (v) =>
      `there is a variable ${v.nombre} in ${v.archivos.join(" and in ")}. Ask from a line of one of them`,
    "expresion-sin-lugar": (v) =>
      `"${v.expresion}" does not name a place that is written: a variable, object.property, list[3] or map.get(key)`,
    "lugar-sin-seguimiento": (v) =>
      `the writes of "${v.expresion}" cannot be followed there. It must be in an object that the match keeps, under a text or a number`,
    "lectura-con-efectos": (v) =>
      `reading "${v.expresion}" may change the match. Ask about the field that holds it`,
    "falta-juego-que-depurar": () => "the game to debug is missing",
    "si-sin-linea": () => "--si needs the line of --en",
    "depuracion-sin-lanzar": () => "no match has been launched yet",
    "lanzamiento-invalido": (v) => `"${v.clave}" must be the path of a file or a folder`,
    "valor-caducado": () => "that value is of another moment of the match",
  },

  topLevel: "(top level)",
  anonymous: "(anonymous)",
  unset: "(no value yet)",
  absent: "(did not exist)",
  scopes: { local: "Locals", captured: "Captured", module: (file) => `Module ${file}` },
  more: (left) => `${left} more`,
  writers: { fisica: "the physics", motor: "the engine" },
  written: (frame, writer, before, after) => `frame ${frame}, ${writer}: ${before} -> ${after}`,
  neverWritten: (expression, frame) => `nothing writes ${expression} up to frame ${frame}`,
  noPasses: (place) => `the match does not pass through ${place}`,
  cutShort: (samples) =>
    `only ${count(samples, "sample")} are given. Narrow the search with --cuadro or --si`,
  stopped: (frame) => `stopped at frame ${frame}`,
  ended: (frame) => `the match ends at frame ${frame}`,
  start: "the start of the match",
  thread: (frame) => `frame ${frame}`,
  betweenFrames: "(outside the script)",
  changesOf: (name) => `changes of ${name}`,
  extensionSaved: (file) =>
    `extension saved in ${file}. Install it with: code --install-extension ${file}`,

  page: {
    title: "Debugger",
    open: "Open the debugger",
    close: "Close the debugger",
    hint: "Breakpoints, steps backwards, and who wrote each value.",
    debugFault: "Debug",
    moves: {
      rewind: "Run back to a breakpoint",
      back: "Step back",
      over: "Step over",
      in: "Step into the call",
      out: "Step out of the function",
      run: "Continue",
    },
    cancel: "Stop",
    working: "Searching…",
    playing: "Running. Pause the match, or click a line's number to stop there.",
    frame: (frame) => `Frame ${frame}`,
    frameEnd: (frame) => `End of frame ${frame}`,
    stops: { start: "start of the match", end: "end of the match", fault: "fault" },
    writers: { fisica: "the physics", motor: "the engine" },
    written: (name, before, after) => `${name}: ${before} → ${after}`,
    writtenBy: (writer) => `It was written by ${writer}.`,
    earlierWrite: "Earlier write",
    neverWritten: (name) => `Nothing wrote ${name} before this moment.`,
    goToWrite: "Go to where it was written",
    file: "File",
    source: "Code",
    noSource: "The code of this version of the game is not at hand.",
    variables: "Values",
    variablesHint: "Click a value to go to where it was written.",
    expression: "Evaluate an expression",
    module: (file) => `Module ${file}`,
    more: (left) => `${left} more…`,
    unset: "(no value yet)",
    stack: "Stack",
    points: "Breakpoints",
    pointsHint: "Click a line's number.",
    condition: "Only if…",
    shown: "Show at every pass…",
    remove: "Remove",
    passes: (passes, more) => `${more ? "First " : ""}${count(passes, "pass", "passes")}`,
  },
};
