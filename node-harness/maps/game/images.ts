// A map's images, as the game and its player must know them.

import path from "node:path";
import { nearest } from "../../../runtime/host/contract/nearest.ts";
import type { Explicacion } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import type { Part } from "../../../runtime/host/words/es/maps.ts";
import { sourceOf } from "../../aseprite/pictures.ts";
import { relativePath } from "../../files/paths.ts";
import { listFiles, RESOURCES_FOLDER } from "../../manifest/resources.ts";
import type { MapFiles } from "../model/map-files.ts";

/** What the player loads. */
const EXTENSIONS = [".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp"];

export class GameImages {
  readonly folder: string;
  readonly #files: MapFiles;
  /** A listing, so that a name in the wrong case fails on every system and not only on the server. */
  readonly #present: Map<string, string>;

  constructor(files: MapFiles, gameFolder: string) {
    this.#files = files;
    this.folder = path.join(gameFolder, RESOURCES_FOLDER);
    this.#present = new Map(listFiles(this.folder).map((name) => [name.normalize("NFC"), name]));
  }

  /** An image's name in `recursos/`, or why it has none. `user` is what names it. */
  find(file: string, user: Part): string | Explicacion {
    this.#files.used.add(file);
    const name = relativePath(this.folder, file);
    return (
      this.#present.get(name.normalize("NFC")) ??
      explain("imagen-fuera-de-recursos", {
        ...this.#named(file, user),
        carpeta: RESOURCES_FOLDER,
        sugerencia: this.#likeliest(name),
      })
    );
  }

  /** The same for one that the player can show, and of which `isMeasured` says that it has a size. */
  findDrawable(file: string, user: Part, isMeasured: boolean): string | Explicacion {
    const source = sourceOf(file);
    const found = this.find(source, user);
    if (!EXTENSIONS.includes(path.extname(file).toLowerCase())) {
      return explain("imagen-de-otro-formato", {
        ...this.#named(file, user),
        extensiones: EXTENSIONS,
      });
    }
    if (typeof found !== "string") return found;
    const isSound = isMeasured && (source === file || this.#files.imageSize(file) !== undefined);
    if (isSound) return found + file.slice(source.length);
    return explain("imagen-de-mapa-danada", this.#named(source, user));
  }

  #named(file: string, user: Part) {
    return { ...user, imagen: relativePath(path.dirname(this.#files.map), file) };
  }

  /** The usual slip is a map that was copied in, and still points at the old place of its images. */
  #likeliest(name: string): string | undefined {
    const names = [...this.#present.values()];
    const { base } = path.posix.parse(name);
    return names.find((other) => path.posix.basename(other) === base) ?? nearest(name, names);
  }
}
