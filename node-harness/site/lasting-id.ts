// The id that a game is published under, so that a new title or folder costs its players nothing.

import { idFromName, type NamedGame, nameInId } from "../../runtime/host/contract/game-id.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";

const named = ({ nombre, manifiesto }: Paquete): NamedGame => ({ ...manifiesto, nombre });

/** The one that players' browsers know. An author's own comes later than any made from a name. */
function publishedId(earlier: NamedGame[], byName: string): string {
  const given = earlier.flatMap(({ id }) => id ?? []);
  const implied = earlier.map(idFromName);
  const ofName = implied.includes(byName) ? byName : implied[0];
  return given.find((id) => !nameInId(id)) ?? given[0] ?? ofName ?? byName;
}

/** A player who last came before the game had an id of its own has saves under this one. */
function formerId(earlier: NamedGame[]): string | undefined {
  return earlier
    .map((game) => game.idAnterior ?? game.id ?? idFromName(game))
    .find((id) => nameInId(id));
}

/** `published` are the game's earlier versions. */
export function lastingId(
  paquete: Paquete,
  published: Paquete[],
): { ids: Pick<NamedGame, "id" | "idAnterior">; warning?: string } {
  const game = named(paquete);
  const earlier = published.map(named);
  const byName = idFromName(game);
  const known = publishedId(earlier, byName);
  const { id = known } = game;
  const valores = { nombre: game.nombre, linea: `"id": ${JSON.stringify(known)}` };
  const isRenamed = known !== byName;
  // Only its author can tell a game that was renamed from a copy that is to be another.
  if (isRenamed && nameInId(known) && !nameInId(id))
    throw new InputError(explain("id-y-nombre-nuevos", valores));
  const isSameGame = id === known || !isRenamed;
  return {
    ids: { id, idAnterior: isSameGame && !nameInId(id) ? formerId(earlier) : undefined },
    warning: isRenamed && !game.id ? explain("id-heredado", valores).mensaje : undefined,
  };
}
