// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  interrumpido: () => "interrumpido",
  "esperando-turno": (v: { archivo: string }) =>
    `esperando a otro greengames que escribe ${v.archivo}`,
  "turno-perdido": (v: { archivo: string }) =>
    `otro greengames escribio ${v.archivo} mientras este estaba detenido. Repite el comando`,
});
