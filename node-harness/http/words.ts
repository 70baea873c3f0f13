// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

const OTHER_PORT = "Elige otro con --puerto, o --puerto 0 para uno libre";

export const explain = explainer({
  "direccion-ajena": (v: { direccion: string }) =>
    `${v.direccion} no es una direccion de esta maquina. Con --direccion 0.0.0.0 escucha en todas`,
  "puerto-ocupado": (v: { puerto: number }) => `el puerto ${v.puerto} esta ocupado. ${OTHER_PORT}`,
  "puerto-inutilizable": (v: { puerto: number; sistema?: string; detalle: string }) =>
    `no se puede usar el puerto ${v.puerto}: ${v.sistema === "EACCES" ? "no hay permiso" : v.detalle}. ${OTHER_PORT}`,
});
