import type { site as es } from "../es/site.ts";
import { count } from "../topic.ts";
import { suggestion } from "./common.ts";

const kept = (v: { archivo: string }, cause: string) =>
  `${v.archivo} ${cause}, and exportar does not replace it. Move it, or choose another --salida`;
const OTHER_GAME =
  "If it is another game, delete its versiones folder and the sites that you copied with it";
const OTHER_PORT = "Choose another with --puerto, or --puerto 0 for any free one";

export const site: typeof es = {
  reasons: {
    "nombre-repetido": (v) =>
      `${v.carpeta} and ${v.otra} have the same name. Rename one of the folders`,
    "direccion-ajena": (v) =>
      `${v.direccion} is not an address of this machine. --direccion 0.0.0.0 listens on all of them`,
    "solo-con-varios": (v) =>
      `--solo exports one game, and there are ${v.juegos}. Say which: greengames exportar my-game --solo`,
    "solo-sobre-sitio": (v) =>
      `${v.carpeta} is a site that was exported without --solo, and its earlier versions would be lost. Choose another --salida`,
    "salida-en-recursos": (v) => `--salida cannot be inside ${v.carpeta}`,
    "id-heredado": (v) =>
      `${v.nombre}: it is published with the id of its earlier versions, so that players keep their progress. Add to juego.json: ${v.linea}. ${OTHER_GAME}`,
    "id-y-nombre-nuevos": (v) =>
      `${v.nombre} was published with no id and under another title or folder, and its players would lose their progress. Put in juego.json: ${v.linea}. ${OTHER_GAME}`,
    "catalogo-danado": (v) => `${v.archivo} is damaged. Export again`,
    "sitio-sin-paquetes": (v) => `${v.sitio} has the bundle of no game`,
    "sitio-sin-ese-juego": (v) =>
      `${v.sitio} has no game named "${v.nombre}"${suggestion(v.nombre, v.juegos) || `. It has: ${v.juegos.join(", ")}`}`,
    "paquete-cambiado": (v) =>
      `${v.archivo} is not the bundle that its name says. Restore it or delete it`,
    "faltan-paginas": (v) =>
      `the pages are missing from ${v.carpeta}. Build them with: npm run build:web`,
    "enlace-hacia-fuera": (v) =>
      `${v.archivo} is a link to something outside the game. Copy the file in its place`,
    "inventario-danado": (v) => `${v.archivo} is damaged. Export to a new folder`,
    "salida-es-archivo": (v) => `${v.archivo} is a file: --salida must be a folder`,
    "salida-ocupada": (v) =>
      `${v.carpeta} is not empty, and is not from an earlier export. Choose a new folder`,
    "estorbo-no-es-carpeta": (v) => kept(v, "is not a folder"),
    "estorbo-ajeno": (v) => kept(v, "is not from an earlier export"),
    "estorbo-cambiado": (v) => kept(v, "was changed after it was exported"),
    "puerto-ocupado": (v) => `port ${v.puerto} is in use. ${OTHER_PORT}`,
    "puerto-inutilizable": (v) =>
      `port ${v.puerto} cannot be used: ${v.sistema === "EACCES" ? "permission is denied" : v.detalle}. ${OTHER_PORT}`,
  },

  missingArt: (role, folder, file) => `its "${role}", ${folder}/${file}, is missing`,
  noLinkPicture: 'the preview of a link will have no image. Put a PNG or a JPEG in "portada"',
  cannotWatch: (cause) => `the files cannot be watched: ${cause}`,
  itch: {
    files: "1000 files",
    total: "500 MB in all",
    each: "200 MB for a file",
    path: "240 letters for a path",
    over: (limit) => `the zip is over itch.io's limit of ${limit}`,
  },
  seat: (seat, name) => `seat ${seat} (${name})`,
  strayed: (game, seat, file) =>
    `${game}: ${seat} strayed from the match. The recording is in ${file}`,
  earlier: (versions) =>
    `and ${count(versions, "earlier version")}, for the recordings that already exist`,
  withdrawn: (game, folder) =>
    `  ${game} is no longer in the portal. To remove it altogether, delete ${folder}/${game} and export again`,
  keepVersions: (folder) =>
    `  ${folder} keeps what was published, for its recordings: add it to the repository`,
  size: (files, mib) => `${count(files, "file")}, ${mib} MiB`,
  exported: (games, output, size) => `${count(games, "game")} in ${output} (${size})`,
  uploadZip: "Upload that file to itch.io, as an HTML game.",
  uploadFolder: "Upload that folder to any file server.",
  nothingOnline: 'no game can be played online: that needs "jugadores": 2 or more',
  online: (games) => `Online: ${games}. Press Ctrl-C to quit.`,
  closing: "Storing the matches...",
  metricsAt: (address) => `Metrics at ${address}`,
  diskMetric: "Free bytes on the disk of the recordings",
  reloaded: (games) => `New version online: ${games}`,
  notReloaded: (cause) => `the earlier versions go on, because ${cause}`,
  lowDisk: (folder, mib) =>
    `${mib} MiB are left on the disk of ${folder}. Delete recordings, or use --conservar`,
  guessableLuck: (game) =>
    `${game}: under its rules, a program can work out the luck of a secret match. Remove "reglas" from juego.json`,
  soloOffline:
    "it is exported without online play. To have it, add --arbitro with the address of a servir",
  otherPort: (port) => `port ${port} is in use, so another is taken`,
  reloads: " Saving a file reloads the game.",
  open: (reloads) => `Open that address in a browser.${reloads} Press Ctrl-C to quit.`,
  readOnly: "This can only be read.",
  notFound: "Not found.",
  openPreview: (address) => `Open the preview at ${address}.`,
};
