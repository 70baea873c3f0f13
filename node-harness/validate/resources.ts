// The files of `recursos/`, as scripts and the manifest name them.

import path from "node:path";
import { type Atlas, readAtlas } from "../../runtime/host/contract/atlas.ts";
import { nearest } from "../../runtime/host/contract/nearest.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { atlasFile } from "../manifest/atlas-file.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { error, type Remark, warning } from "./finding.ts";

export type ResourceKind = "imagen" | "sonido" | "fuente";

/** What the player loads. */
const EXTENSIONS: Record<ResourceKind, string[]> = {
  imagen: [".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg"],
  sonido: [".wav", ".mp3", ".ogg", ".opus", ".m4a", ".flac"],
  fuente: [".ttf", ".otf", ".woff", ".woff2"],
};

const extensionOf = (name: string) => path.posix.extname(name).toLowerCase();

/** What a name is of, going by its looks alone. */
export function kindOf(name: string): ResourceKind | undefined {
  if (/\.json#./.test(name)) return "imagen";
  return (Object.keys(EXTENSIONS) as ResourceKind[]).find((kind) =>
    EXTENSIONS[kind].includes(extensionOf(name)),
  );
}

export class Resources {
  private readonly folder: string;
  private readonly files: string[];
  /** Each atlas, or what is wrong with it. */
  private readonly atlases = new Map<string, Atlas | string>();

  constructor(gameFolder: string, { recursos }: Paquete) {
    this.folder = path.join(gameFolder, RESOURCES_FOLDER);
    this.files = recursos;
  }

  /** Whether some file's path ends in this text. */
  hasEnding(text: string): boolean {
    return this.files.some((file) => file.endsWith(text));
  }

  check(name: string, kind: ResourceKind): Remark | undefined {
    const problem = this.problemWith(name, kind);
    if (problem !== undefined) return error("recursos", problem);
    const isOgg = kind === "sonido" && [".ogg", ".opus"].includes(extensionOf(name));
    return isOgg ? warning("recursos", words().validate.oggInSafari(name)) : undefined;
  }

  private problemWith(name: string, kind: ResourceKind): string | undefined {
    // No image, or a font family of the player's system.
    if (kind === "imagen" ? name === "" : kind === "fuente" && !kindOf(name)) return undefined;
    const [, atlas, frame] = (kind === "imagen" && /^(.*\.json)(?:#(.*))?$/.exec(name)) || [];
    const file = atlas ?? name;
    if (!this.files.includes(file)) return this.missing(file);
    if (atlas) return this.atlasProblem(atlas, frame);
    if (kindOf(file) === kind) return undefined;
    return words().validate.wrongKind(file, kind, EXTENSIONS[kind].join(" "));
  }

  private missing(name: string): string {
    // The usual slips: a folder too many or too few, or no extension.
    const { base } = path.posix.parse(name.replaceAll("\\", "/"));
    const meant = this.files.find((file) =>
      [path.posix.parse(file).base, path.posix.parse(file).name].includes(base),
    );
    const hint = words().common.didYouMean(meant ?? nearest(name, this.files));
    return words().validate.missingResource(name, RESOURCES_FOLDER, hint);
  }

  private atlasProblem(file: string, frame?: string): string | undefined {
    const atlas = this.atlases.get(file) ?? this.readAtlas(file);
    this.atlases.set(file, atlas);
    if (typeof atlas === "string") return atlas;
    const frames = atlas.frames.map(({ name }) => name);
    if (frame === undefined || frames.includes(frame)) return undefined;
    const tags = atlas.tags.map(({ name }) => name);
    if (tags.includes(frame)) return undefined;
    const withExtension = frames.find((name) => name.replace(/\.\w+$/, "") === frame);
    const hint = words().common.didYouMean(withExtension ?? nearest(frame, [...frames, ...tags]));
    return words().validate.missingFrame(file, frame, hint);
  }

  private readAtlas(file: string): Atlas | string {
    let atlas: Atlas | undefined;
    try {
      atlas = readAtlas(atlasFile(this.folder, file, this.files));
    } catch (failure) {
      if (failure instanceof InputError) return failure.message;
      throw failure;
    }
    if (!atlas) {
      return words().validate.notAtlas(file);
    }
    const pictures = new Set(atlas.frames.map(({ picture }) => picture));
    const absent = [...pictures].find((picture) => !this.files.includes(picture));
    return absent === undefined ? atlas : words().validate.missingSheet(file, this.missing(absent));
  }
}
