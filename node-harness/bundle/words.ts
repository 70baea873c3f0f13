// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "import-sin-archivo": (v: { nombre: string }) => `no existe el archivo "${v.nombre}"`,
  "import-de-node": (v: { nombre: string }) =>
    `"${v.nombre}" es de Node, y no existe dentro de la partida`,
  "import-sin-paquete": (v: { nombre: string }) =>
    `no se encuentra el paquete "${v.nombre}". Instalalo con npm o, si es un archivo tuyo, empieza por "./"`,
  "import-rechazado": (v: { detalle: string }) => v.detalle,
});
