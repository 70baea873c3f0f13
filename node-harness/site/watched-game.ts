// A game of the preview: built when a page asks for it, and again after a file that it uses is saved.

import { randomUUID } from "node:crypto";
import path from "node:path";
import { type FSWatcher, watch } from "chokidar";
import type { PreviewSources } from "../../runtime/host/contract/preview-link.ts";
import { isScript } from "../../runtime/host/library/locate.ts";
import { words } from "../../runtime/host/words/command.ts";
import { type BundledGame, BundleError, bundleGame } from "../bundle/bundle-game.ts";
import { messageOf } from "../errors/errors.ts";
import { isInside, relativePath } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { note, warn } from "../terminal/output.ts";
import { type EarlierVersions, earlierVersions } from "./earlier-versions.ts";
import { keptByGame, VERSIONS_FOLDER } from "./kept-bundles.ts";
import { type SiteGame, siteGame } from "./layout.ts";

/** An editor's save is often several writes. */
const SETTLE_MS = 80;
/** Hidden files, packages, editors' backups, and recordings saved beside the game. */
const IGNORED = /(^|\/)(\.[^./]|node_modules(\/|$))|~$|\.grabacion\.json$/;

type BuiltGame = SiteGame & { earlier?: EarlierVersions; sources: PreviewSources };

function sourcesOf({ paquete, sources }: BundledGame): PreviewSources {
  const scripts = [...sources.game, ...sources.bot].filter(({ name }) => isScript(name));
  const files = Object.fromEntries(scripts.map(({ name, contents }) => [name, contents]));
  return { identity: paquete.identidad, files };
}

export class WatchedGame {
  readonly name: string;
  /** Resolves once no save can be missed. */
  readonly watching: Promise<void>;
  /** Called after each save. */
  readonly listeners = new Set<() => void>();
  /** Tells one save from another, also across runs of the server. */
  lastSave = randomUUID();
  readonly #folder: string;
  readonly #watcher: FSWatcher;
  #built: Promise<BuiltGame | string> | null = null;
  /** The files that the last build read. Null until one succeeds: any file may then be the cure. */
  #read: Set<string> | null = null;
  #settling: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    this.name = path.basename(folder).normalize("NFC");
    const ignored = (file: string) => IGNORED.test(relativePath(folder, file));
    this.#watcher = watch(folder, { ignoreInitial: true, followSymlinks: false, ignored });
    this.watching = new Promise((resolve) => this.#watcher.once("ready", resolve));
    this.#watcher.on("error", (error) => warn(words().site.cannotWatch(messageOf(error))));
    this.#watcher.on("all", (_, file) => {
      this.#built = null;
      if (!this.#matters(file)) return;
      this.#read = null;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        // The watcher drops a write that closely follows another, so a build made since may be stale.
        this.#built = null;
        this.lastSave = randomUUID();
        for (const listener of this.listeners) listener();
      }, SETTLE_MS);
    });
  }

  /** The game, or why it does not build. */
  current(): Promise<BuiltGame | string> {
    this.#built ??= this.#build();
    return this.#built;
  }

  async close(): Promise<void> {
    clearTimeout(this.#settling);
    await this.#watcher.close();
  }

  async #build(): Promise<BuiltGame | string> {
    try {
      const bundled = await bundleGame(this.#folder);
      this.#read = new Set(bundled.watchFiles);
      this.#alsoWatch(bundled.watchFiles);
      const game = siteGame(bundled);
      // New art leaves the bundle as it was.
      game.entry.revision += `-${this.lastSave}`;
      return { ...game, earlier: this.#earlierThan(game), sources: sourcesOf(bundled) };
    } catch (error) {
      if (error instanceof BundleError) this.#alsoWatch(error.watchFiles);
      note(words().common.error(messageOf(error)));
      return error instanceof ProblemsError ? error.lines.join("\n") : messageOf(error);
    }
  }

  #matters(file: string): boolean {
    const holds = (folder: string) => isInside(path.join(this.#folder, folder), file);
    if (!this.#read || holds(RESOURCES_FOLDER) || holds(VERSIONS_FOLDER)) return true;
    // A folder that goes takes its files along.
    return [...this.#read].some((read) => isInside(file, read));
  }

  /** A damaged old bundle is no reason to stop showing the game. */
  #earlierThan(game: SiteGame): EarlierVersions | undefined {
    try {
      return earlierVersions(keptByGame(this.#folder), [game]);
    } catch (error) {
      warn(messageOf(error));
      return undefined;
    }
  }

  /** A script may import files from beside the game's folder. */
  #alsoWatch(files: string[]): void {
    const outside = files.filter((file) => !isInside(this.#folder, file));
    if (outside.length > 0) this.#watcher.add(outside);
  }
}
