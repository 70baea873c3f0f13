// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "mapa-de-reglas-posteriores": () =>
    'usa algo que las reglas 1 no leen. Quita "reglas" de juego.json',
});
