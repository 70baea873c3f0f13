// Starting an engine, and losing one.

/** How to get each program. */
const ADVICE = {
  qemu: "Instala qemu-user",
  chromium: "Instalalo (por ejemplo, con npx playwright-core install chromium)",
  webkit: "Instala webkit2gtk-driver",
  xvfb: "Instala xvfb y xauth",
  instalar: "Instalalo",
};
export type Advice = keyof typeof ADVICE;

export const engines = {
  reasons: {
    "vigilante-invalido": (v: { valor: string }) =>
      `GREENGAMES_VIGILANTE debe ser un numero de segundos, y es "${v.valor}"`,
    "motor-ya-cerrado": (v: { motor: string }) => `el motor ${v.motor} ya se cerro`,
    "motor-no-disponible": (v: { motor: string; detalle: string }) =>
      `el motor ${v.motor} no puede correr: ${v.detalle}`,
    "motor-sin-avanzar": (v: { motor: string; segundos: number }) =>
      `el motor ${v.motor} paso ${v.segundos} s sin avanzar y se detuvo`,
    "motor-caido": (v: { motor: string; detalle: string }) =>
      `el motor ${v.motor} se cayo: ${v.detalle}`,
    "respuesta-ilegible": (v: { motor: string; respuesta: string }) =>
      `el motor ${v.motor} dio una respuesta ilegible: ${v.respuesta}`,
    "motor-sin-compilar": (v: { archivo: string; comando: string }) =>
      `falta ${v.archivo}. Se compila en el repositorio, con ${v.comando}`,
    "motores-cerrados": () => "los motores ya se cerraron",
    "variable-sin-programa": (v: { variable: string; valor: string }) =>
      `${v.variable} dice "${v.valor}", que no es un programa`,
    "programa-ausente": (v: { programa: string; consejo: Advice; variable: string }) =>
      `no se encuentra ${v.programa}. ${ADVICE[v.consejo]}, o pon su ruta en ${v.variable}`,
  },

  closed: "se cerro",
  exited: (status: number | null) => `termino con estado ${status}`,
  killed: (signal: string) => `termino con ${signal}`,
  noNative: "no hay compilacion nativa: se comparan node y chromium",
  onlyOne: "con un solo motor no hay otro con el que compararlo",
  pageCrashed: "la pagina se cayo",
  slowStart: (seconds: number) => `no arranco en ${seconds} s`,
  noWorker: "el Worker no carga",
  browserClosed: "el navegador se cerro",
};
