// Finding a game, and reading its juego.json.

import { suggestion } from "./common.ts";
import type { Missing } from "./files.ts";
import { similarText } from "./files.ts";

const HINT = "Da la carpeta del juego, o un paquete de los que escribe exportar";

export const manifest = {
  reasons: {
    "falta-manifiesto": (v: Missing) =>
      `falta ${v.archivo}${similarText(v) || '. Lo minimo es { "formato": 1, "titulo": "Mi juego" }'}`,
    "juego-no-encontrado": (v: { juego: string; catalogo: string[]; parecido?: string }) =>
      `"${v.juego}" no es la carpeta de un juego ni un nombre del catalogo${suggestion(v.juego, v.catalogo) || similarText(v) || `: ${v.catalogo.join(", ")}`}`,
    "clave-repetida": (v: { clave: string }) =>
      `la clave "${v.clave}" esta repetida. Deja solo una`,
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
    "falta-guion": (v: Missing) =>
      `falta ${v.archivo}, que es donde empieza el juego${similarText(v)}`,
    "codigo-grande": (v: { carpeta: string; mib: number }) =>
      `${v.carpeta}: el codigo y lo que importa pasan del limite de ${v.mib} MiB`,
    "archivo-no-es-juego": (v: { archivo: string }) => `${v.archivo} no es un juego. ${HINT}`,
    "json-no-es-paquete": (v: { archivo: string }) =>
      `${v.archivo} no es el paquete de un juego. ${HINT}`,
  },
};
