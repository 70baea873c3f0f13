import type { manifest as es } from "../es/manifest.ts";
import { suggestion } from "./common.ts";
import { similarText } from "./files.ts";

const HINT = "Give the game's folder, or a bundle that exportar wrote";

export const manifest: typeof es = {
  reasons: {
    "falta-manifiesto": (v) =>
      `${v.archivo} is missing${similarText(v) || '. The least that it needs is { "formato": 1, "titulo": "My game" }'}`,
    "juego-no-encontrado": (v) =>
      `"${v.juego}" is neither a game's folder nor a name from the catalogue${suggestion(v.juego, v.catalogo) || similarText(v) || `: ${v.catalogo.join(", ")}`}`,
    "clave-repetida": (v) => `the key "${v.clave}" is repeated. Keep only one`,
    "numero-enorme": () => "the number is too large",
    "demasiadas-acciones": (v) => `there are ${v.cantidad} actions, and the limit is ${v.limite}`,
    "demasiados-ejes": (v) => `there are ${v.cantidad} axes, and the limit is ${v.limite}`,
    "control-sin-nombre": () => "a control needs a name",
    "eje-con-teclas": (v) => `"${v.control}" is an axis: its keys go in eje.menos and eje.mas`,
    "eje-con-raton": (v) => `"${v.control}" is an axis, and mouse buttons only press actions`,
    "idioma-ilegible": (v) =>
      `"${v.valor}" is not the code of a language, such as "es", "en" or "pt-BR"`,
    "color-de-pagina-ilegible": (v) => `"${v.valor}" is not a colour such as "#3c9" or "#33cc99"`,
    "ajustes-ilegibles": (v) =>
      `--ajustes: "${v.argumento}" is neither a file nor a JSON object such as {"vidas": 9}`,
    "juego-sin-ajustes": (v) =>
      `${v.archivo}: there is no key "${v.clave}". The game has no settings`,
    "reglas-posteriores": (v) =>
      `${v.archivo}: it uses rules ${v.reglas}, and this version knows up to ${v.ultimas}. Update greengames`,
    "falta-guion": (v) =>
      `${v.archivo} is missing, and that is where the game starts${similarText(v)}`,
    "codigo-grande": (v) =>
      `${v.carpeta}: the code and what it imports are over the limit of ${v.mib} MiB`,
    "archivo-no-es-juego": (v) => `${v.archivo} is not a game. ${HINT}`,
    "json-no-es-paquete": (v) => `${v.archivo} is not a game's bundle. ${HINT}`,
  },
};
