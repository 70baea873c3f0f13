// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";
import { type Missing, similarText } from "../files/words.ts";

const HINT = "Da la carpeta del juego, o un paquete de los que escribe exportar";

export const explain = explainer({
  "falta-guion": (v: Missing) =>
    `falta ${v.archivo}, que es donde empieza el juego${similarText(v)}`,
  "codigo-grande": (v: { carpeta: string; mib: number }) =>
    `${v.carpeta}: el codigo y lo que importa pasan del limite de ${v.mib} MiB`,
  "archivo-no-es-juego": (v: { archivo: string }) => `${v.archivo} no es un juego. ${HINT}`,
  "json-no-es-paquete": (v: { archivo: string }) =>
    `${v.archivo} no es el paquete de un juego. ${HINT}`,
});
