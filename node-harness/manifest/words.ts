// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";
import { suggestion } from "../errors/suggest.ts";
import { type Missing, similarText } from "../files/words.ts";

export const explain = explainer({
  "falta-manifiesto": (v: Missing) =>
    `falta ${v.archivo}${similarText(v) || '. Lo minimo es { "formato": 1, "titulo": "Mi juego" }'}`,
  "juego-no-encontrado": (v: { juego: string; catalogo: string[]; parecido?: string }) =>
    `"${v.juego}" no es la carpeta de un juego ni un nombre del catalogo${suggestion(v.juego, v.catalogo) || similarText(v) || `: ${v.catalogo.join(", ")}`}`,
  "clave-repetida": (v: { clave: string }) => `la clave "${v.clave}" esta repetida. Deja solo una`,
  "numero-enorme": () => "numero demasiado grande",
  "demasiadas-acciones": (v: { cantidad: number; limite: number }) =>
    `hay ${v.cantidad} acciones y el limite es ${v.limite}`,
  "demasiados-ejes": (v: { cantidad: number; limite: number }) =>
    `hay ${v.cantidad} ejes y el limite es ${v.limite}`,
  "control-sin-nombre": () => "un control necesita un nombre",
  "eje-con-teclas": (v: { control: string }) =>
    `"${v.control}" es un eje: sus teclas van en eje.menos y eje.mas`,
  "eje-con-raton": (v: { control: string }) =>
    `"${v.control}" es un eje, y los botones del raton solo pulsan acciones`,
  "idioma-ilegible": (v: { valor: string }) =>
    `"${v.valor}" no es el codigo de un idioma, como "es", "en" o "pt-BR"`,
  "color-de-pagina-ilegible": (v: { valor: string }) =>
    `"${v.valor}" no es un color como "#3c9" o "#33cc99"`,
  "ajustes-ilegibles": (v: { argumento: string }) =>
    `--ajustes: "${v.argumento}" no es un archivo ni un objeto JSON, como {"vidas": 9}`,
  "juego-sin-ajustes": (v: { archivo: string; clave: string }) =>
    `${v.archivo}: no existe la clave "${v.clave}". El juego no tiene ajustes`,
  "reglas-posteriores": (v: { archivo: string; reglas: number; ultimas: number }) =>
    `${v.archivo}: usa las reglas ${v.reglas} y esta version conoce hasta las ${v.ultimas}. Actualiza greengames`,
});
