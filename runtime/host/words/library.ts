// The words of the library, which a page's bundle can hold without the command's.

import type { Causa } from "../contract/types.ts";
import { library as enLibrary } from "./en/library.ts";
import { picture as enPicture } from "./en/picture.ts";
import { referee as enReferee } from "./en/referee.ts";
import { library as esLibrary } from "./es/library.ts";
import { picture as esPicture } from "./es/picture.ts";
import { referee as esReferee } from "./es/referee.ts";
import { catalogue, type ValuesFor } from "./topic.ts";

const es = { library: esLibrary, picture: esPicture, referee: esReferee };
const en = { library: enLibrary, picture: enPicture, referee: enReferee };

export const { words, explain } = catalogue(es, en);

export type PictureWords = typeof esPicture;

/** Why the referee ends a connection. */
export function refusal<Key extends keyof typeof esReferee.reasons>(
  motivo: Key,
  ...values: ValuesFor<typeof es, Key>
): Causa {
  return { codigo: "SALA_RECHAZADA", ...explain(motivo, ...values) };
}
