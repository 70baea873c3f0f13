// A map's images, as the game and its player must know them.

import path from "node:path";
import { nearest } from "../../runtime/host/contract/nearest.ts";
import type { Explicacion, Manifiesto } from "../../runtime/host/contract/types.ts";
import { InputError, inFile } from "../errors/errors.ts";
import { displayPath, withForwardSlashes } from "../files/paths.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import type { Conjunto } from "./map.ts";
import { explain } from "./words.ts";

export class GameSheets {
  /** The absolute paths of the images that were asked for. */
  readonly files = new Set<string>();
  readonly #map: string;
  readonly #resources: string;
  readonly #present: Set<string>;
  readonly #declared: Manifiesto["imagenes"];

  constructor(map: string, folder: string, { imagenes }: Manifiesto) {
    this.#map = map;
    this.#resources = path.join(folder, RESOURCES_FOLDER);
    // A listing, so that a name in the wrong case fails on every system and not only on the server.
    this.#present = new Set(listFiles(this.#resources));
    this.#declared = imagenes;
  }

  refuse(why: Explicacion): never {
    throw new InputError(inFile(displayPath(this.#map), why), "MAPA_INVALIDO");
  }

  /** The name in `recursos/` of an image that the map names. */
  image(source: string, tileset: Conjunto): string {
    const file = path.resolve(path.dirname(this.#map), source);
    const name = withForwardSlashes(path.relative(this.#resources, file));
    this.files.add(file);
    if (this.#present.has(name)) return name;
    return this.refuse(
      explain("imagen-fuera-de-recursos", {
        imagen: source,
        tileset: tileset.nombre,
        carpeta: RESOURCES_FOLDER,
        sugerencia: nearest(name, this.#present),
      }),
    );
  }

  /** The same for a tileset's one image, which the manifest must cut as Tiled does. */
  sheet(source: string, tileset: Conjunto): string {
    const name = this.image(source, tileset);
    const { fotograma, margen = 0, separacion = 0 } = this.#declared[name] ?? {};
    const wanted = {
      fotograma: [tileset.anchoDeCelda, tileset.altoDeCelda],
      margen: tileset.margen,
      separacion: tileset.separacion,
    };
    if (JSON.stringify({ fotograma, margen, separacion }) === JSON.stringify(wanted)) return name;
    const entry = JSON.stringify(wanted, (_, value) => (value === 0 ? undefined : value));
    return this.refuse(
      explain("hoja-sin-declarar", { tileset: tileset.nombre, imagen: name, declaracion: entry }),
    );
  }
}
