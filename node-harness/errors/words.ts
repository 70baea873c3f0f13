// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "fallo-interno": (v: { detalle: string }) => `fallo interno de greengames: ${v.detalle}`,
});
