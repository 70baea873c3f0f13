// `ver`, `exportar` and `servir`.

import { count } from "../topic.ts";
import { suggestion } from "./common.ts";

type File = { archivo: string };

type Id = { nombre: string; linea: string };

const kept = (v: File, cause: string) =>
  `${v.archivo} ${cause} y exportar no lo reemplaza. Muevelo, o elige otra --salida`;

const OTHER_GAME = "Si es otro juego, borra su carpeta versiones y los sitios que copiaste con el";

const OTHER_PORT = "Elige otro con --puerto, o --puerto 0 para uno libre";

export const site = {
  reasons: {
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
    "sitio-sin-paquetes": (v: { sitio: string }) =>
      `${v.sitio} no tiene el paquete de ningun juego`,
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
    "direccion-ajena": (v: { direccion: string }) =>
      `${v.direccion} no es una direccion de esta maquina. Con --direccion 0.0.0.0 escucha en todas`,
    "puerto-ocupado": (v: { puerto: number }) =>
      `el puerto ${v.puerto} esta ocupado. ${OTHER_PORT}`,
    "puerto-inutilizable": (v: { puerto: number; sistema?: string; detalle: string }) =>
      `no se puede usar el puerto ${v.puerto}: ${v.sistema === "EACCES" ? "no hay permiso" : v.detalle}. ${OTHER_PORT}`,
  },

  missingArt: (role: string, folder: string, file: string | undefined) =>
    `falta su ${role}, ${folder}/${file}`,
  noLinkPicture: 'la vista previa de un enlace no tendra imagen. Pon en "portada" un PNG o un JPEG',
  cannotWatch: (cause: string) => `no se pueden vigilar los archivos: ${cause}`,
  itch: {
    files: "1000 archivos",
    total: "500 MB en total",
    each: "200 MB por archivo",
    path: "240 letras por ruta",
    over: (limit: string) => `el zip pasa del limite de itch.io de ${limit}`,
  },
  seat: (seat: number, name: string) => `el asiento ${seat} (${name})`,
  strayed: (game: string, seat: string, file: string) =>
    `${game}: ${seat} se aparto de la partida. La grabacion esta en ${file}`,
  earlier: (versions: number) =>
    `y ${count(versions, "version anterior", "versiones anteriores")}, para las grabaciones que ya existen`,
  withdrawn: (game: string, folder: string) =>
    `  ${game} ya no esta en el portal. Para quitarlo del todo, borra ${folder}/${game} y exporta otra vez`,
  keepVersions: (folder: string) =>
    `  ${folder} guarda lo publicado, para sus grabaciones: anadela al repositorio`,
  size: (files: number, mib: string) => `${count(files, "archivo")}, ${mib} MiB`,
  exported: (games: number, output: string, size: string) =>
    `${count(games, "juego")} en ${output} (${size})`,
  uploadZip: "Sube ese archivo a itch.io, como un juego HTML.",
  uploadFolder: "Sube esa carpeta a cualquier servidor de archivos.",
  nothingOnline: 'ningun juego se puede jugar en linea: necesita "jugadores": 2 o mas',
  online: (games: string) => `En linea: ${games}. Ctrl-C para salir.`,
  closing: "Guardando las partidas...",
  metricsAt: (address: string) => `Metricas en ${address}`,
  diskMetric: "Bytes libres en el disco de las grabaciones",
  reloaded: (games: string) => `Version nueva en linea: ${games}`,
  notReloaded: (cause: string) => `siguen las versiones anteriores, porque ${cause}`,
  lowDisk: (folder: string, mib: number) =>
    `quedan ${mib} MiB en el disco de ${folder}. Borra grabaciones, o usa --conservar`,
  guessableLuck: (game: string) =>
    `${game}: con sus reglas, un programa puede averiguar el azar de una partida secreta. Quita "reglas" de juego.json`,
  soloOffline:
    "se exporta sin juego en linea. Para tenerlo, anade --arbitro con la direccion de un servir",
  otherPort: (port: number) => `el puerto ${port} esta ocupado: se usa otro`,
  reloads: " Al guardar un archivo, el juego se recarga.",
  open: (reloads: string) => `Abre esa direccion en el navegador.${reloads} Ctrl-C para salir.`,
  readOnly: "Solo se puede leer.",
  notFound: "No existe.",
  openPreview: (address: string) => `Abre la vista previa en ${address}.`,
};
