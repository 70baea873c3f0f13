// The file of `correr --perfil`, and the summary that goes with it.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { FuncionCostosa, Perfil } from "../../runtime/host/contract/profile.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { isFile } from "../files/files.ts";
import { type OutputKind, writeOutput } from "../files/outputs.ts";

const FUNCTIONS_SHOWN = 8;

export const PROFILE: OutputKind = {
  name: "perfil",
  matches(text) {
    const { keys } = outlineOf(text);
    return "nodes" in keys && "samples" in keys;
  },
};

/** Its sources are named by address, so that an editor opens them wherever the profile is. */
export function writeProfile(file: string, { cpuprofile }: Perfil, { folder }: LoadedGame): void {
  const addressOf = (source: string) => {
    const onDisk = folder && source && path.resolve(folder, source);
    return onDisk && isFile(onDisk) ? pathToFileURL(onDisk).href : source;
  };
  const nodes = cpuprofile.nodes.map((node) => ({
    ...node,
    callFrame: { ...node.callFrame, url: addressOf(node.callFrame.url) },
  }));
  writeOutput(file, PROFILE, JSON.stringify({ ...cpuprofile, nodes }));
}

function label({ clase, nombre, archivo, linea, interpretada }: FuncionCostosa): string {
  const why = interpretada ? `  ${words().match.interpreted[interpretada]}` : "";
  if (clase === "script") return `${nombre || words().match.anonymous}  ${archivo}:${linea}${why}`;
  const parts: Record<string, string> = words().match.engineParts;
  if (clase === "motor") return parts[nombre] ?? nombre;
  return `${nombre}  (${clase === "api" ? "API" : "JavaScript"})`;
}

export function profileLines({ funciones }: Perfil): string[] {
  const total = funciones.reduce((sum, { msPorCuadro }) => sum + msPorCuadro, 0);
  return funciones.slice(0, FUNCTIONS_SHOWN).map((entry) => {
    const share = `${Math.round((100 * entry.msPorCuadro) / total)}%`;
    return words().match.cost(share.padStart(5), entry.msPorCuadro.toFixed(3), label(entry));
  });
}
