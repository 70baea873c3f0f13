// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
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
  "programa-ausente": (v: { programa: string; consejo: string; variable: string }) =>
    `no se encuentra ${v.programa}. ${v.consejo}, o pon su ruta en ${v.variable}`,
});
