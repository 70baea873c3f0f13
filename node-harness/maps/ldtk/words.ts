// The words of this folder's errors and warnings, by `motivo`.

import { explainer } from "../../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "ldtk-antiguo": (v: { version: string }) =>
    `es de LDtk ${v.version}. Abrelo y guardalo con LDtk 0.8 o posterior`,
  "nivel-sin-capas": (v: { nivel: string }) =>
    `el nivel "${v.nivel}" no trae sus capas, ni dice en que archivo estan`,
  "nivel-repetido": (v: { ruta: string }) => `dos de sus niveles estan en ${v.ruta}`,
  "iconos-de-ldtk": (v: { tileset: string }) =>
    `el tileset "${v.tileset}" no tiene un archivo de imagen, como los iconos del propio LDtk, y lo que lo usa no se dibuja`,
  "definicion-ausente": (v: { nombre: string; uid: number }) =>
    `"${v.nombre}" usa la definicion ${v.uid}, que no esta en el proyecto`,
  "referencia-rota": (v: { campo: string; iid: string }) =>
    `el campo "${v.campo}" apunta a la entidad ${v.iid}, que ya no existe, y vale null`,
  "fondo-sin-recortar": (v: { nivel: string }) =>
    `el fondo del nivel "${v.nivel}" se repite en copias enteras, que se salen de el`,
  "bordes-desiguales": (v: { entidad: string }) =>
    `los nueve trozos de la entidad "${v.entidad}" tienen bordes distintos, y se usa el mayor en los cuatro lados`,
});
