import type { Advice, engines as es } from "../es/engines.ts";

const ADVICE: Record<Advice, string> = {
  qemu: "Install qemu-user",
  chromium: "Install it (for example, with npx playwright-core install chromium)",
  webkit: "Install webkit2gtk-driver",
  xvfb: "Install xvfb and xauth",
  instalar: "Install it",
};

export const engines: typeof es = {
  reasons: {
    "vigilante-invalido": (v) =>
      `GREENGAMES_VIGILANTE must be a number of seconds, and it is "${v.valor}"`,
    "motor-ya-cerrado": (v) => `the engine ${v.motor} is already closed`,
    "motor-no-disponible": (v) => `the engine ${v.motor} cannot run: ${v.detalle}`,
    "motor-sin-avanzar": (v) =>
      `the engine ${v.motor} went ${v.segundos} s without progress, and was stopped`,
    "motor-caido": (v) => `the engine ${v.motor} crashed: ${v.detalle}`,
    "respuesta-ilegible": (v) => `the engine ${v.motor} gave an unreadable answer: ${v.respuesta}`,
    "motor-sin-compilar": (v) =>
      `${v.archivo} is missing. Build it in the repository, with ${v.comando}`,
    "motores-cerrados": () => "the engines are already closed",
    "variable-sin-programa": (v) => `${v.variable} says "${v.valor}", which is not a program`,
    "programa-ausente": (v) =>
      `${v.programa} was not found. ${ADVICE[v.consejo]}, or put its path in ${v.variable}`,
  },

  closed: "it was closed",
  exited: (status) => `it ended with status ${status}`,
  killed: (signal) => `it ended with ${signal}`,
  noNative: "there is no native build, so node and chromium are compared",
  onlyOne: "with only one engine, there is no other to compare it with",
  pageCrashed: "the page crashed",
  slowStart: (seconds) => `it did not start in ${seconds} s`,
  noWorker: "the Worker does not load",
  browserClosed: "the browser closed",
};
