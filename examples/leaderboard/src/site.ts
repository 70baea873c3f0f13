// The site that `greengames exportar --competicion` wrote. It may be exported again at any time.

import { readFile } from "node:fs/promises";
import path from "node:path";

export interface Game {
  nombre: string;
  identidad: string;
  titulo: string;
  traducciones?: { titulo?: Record<string, string> };
}

/** The site's first game, as it is now. */
export async function rankedGame(site: string): Promise<Game> {
  const catalogue: { competicion: boolean; juegos: Game[] } = JSON.parse(
    await readFile(path.join(site, "catalogo.json"), "utf8"),
  );
  if (!catalogue.competicion) throw new Error(`${site} no se exporto con --competicion`);
  return catalogue.juegos[0];
}
