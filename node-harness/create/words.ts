// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";
import { type SystemFault, systemText } from "../files/words.ts";

export const explain = explainer({
  "creacion-fallida": (v: { carpeta: string } & SystemFault) =>
    `no se puede crear ${v.carpeta}: ${systemText(v)}`,
  "ya-existe": (v: { archivo: string; otros: number }) =>
    `ya existe ${v.archivo}${v.otros > 0 ? ` (y ${v.otros} mas)` : ""}, y crear no sobrescribe nada. Elige otra carpeta`,
});
