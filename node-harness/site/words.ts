// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";
import { suggestion } from "../errors/suggest.ts";

type File = { archivo: string };
type Id = { nombre: string; linea: string };

const kept = (v: File, cause: string) =>
  `${v.archivo} ${cause} y exportar no lo reemplaza. Muevelo, o elige otra --salida`;
const OTHER_GAME = "Si es otro juego, borra su carpeta versiones y los sitios que copiaste con el";

export const explain = explainer({
  "nombre-repetido": (v: { carpeta: string; otra: string }) =>
    `${v.carpeta} y ${v.otra} se llaman igual. Cambia el nombre de una carpeta`,
  "solo-con-varios": (v: { juegos: number }) =>
    `--solo exporta un juego, y hay ${v.juegos}. Di cual: greengames exportar mi-juego --solo`,
  "solo-sobre-sitio": (v: { carpeta: string }) =>
    `${v.carpeta} es un sitio exportado sin --solo, y se perderian sus versiones anteriores. Elige otra --salida`,
  "salida-en-recursos": (v: { carpeta: string }) =>
    `--salida no puede estar dentro de ${v.carpeta}`,
  "id-heredado": (v: Id) =>
    `${v.nombre}: se publica con el id de sus versiones anteriores, para que los jugadores conserven su progreso. Anade a juego.json: ${v.linea}. ${OTHER_GAME}`,
  "id-y-nombre-nuevos": (v: Id) =>
    `${v.nombre} se publico sin id y con otro titulo o carpeta, y sus jugadores perderian su progreso. Pon en juego.json: ${v.linea}. ${OTHER_GAME}`,
  "catalogo-danado": (v: { archivo: string }) => `${v.archivo} esta danado. Vuelve a exportar`,
  "sitio-sin-paquetes": (v: { sitio: string }) => `${v.sitio} no tiene el paquete de ningun juego`,
  "sitio-sin-ese-juego": (v: { sitio: string; nombre: string; juegos: string[] }) =>
    `${v.sitio} no tiene ningun juego llamado "${v.nombre}"${suggestion(v.nombre, v.juegos) || `. Tiene: ${v.juegos.join(", ")}`}`,
  "paquete-cambiado": (v: { archivo: string }) =>
    `${v.archivo} no es el paquete que dice su nombre. Restauralo o borralo`,
  "faltan-paginas": (v: { carpeta: string }) =>
    `faltan las paginas en ${v.carpeta}. Construyelas con: npm run build:web`,
  "enlace-hacia-fuera": (v: { archivo: string }) =>
    `${v.archivo} es un enlace a algo de fuera del juego. Copia el archivo en su lugar`,
  "inventario-danado": (v: { archivo: string }) =>
    `${v.archivo} esta danado. Exporta a una carpeta nueva`,
  "salida-es-archivo": (v: { archivo: string }) =>
    `${v.archivo} es un archivo: --salida debe ser una carpeta`,
  "salida-ocupada": (v: { carpeta: string }) =>
    `${v.carpeta} no esta vacia ni viene de una exportacion anterior. Elige una carpeta nueva`,
  "estorbo-no-es-carpeta": (v: File) => kept(v, "no es una carpeta"),
  "estorbo-ajeno": (v: File) => kept(v, "no viene de una exportacion anterior"),
  "estorbo-cambiado": (v: File) => kept(v, "se cambio despues de exportarlo"),
});
