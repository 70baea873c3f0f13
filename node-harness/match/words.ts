// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "ajustes-grabados-grandes": (v: { mib: number }) =>
    `los ajustes de la grabacion pasan del limite de ${v.mib} MiB`,
  "referencia-ilegible": (v: { archivo: string }) =>
    `${v.archivo} no es un archivo de referencia. Muevelo o borralo, y crea otro con --actualizar`,
});
