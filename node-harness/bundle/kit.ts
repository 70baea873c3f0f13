// The kit, `greengames/plataformas`, is compiled into the games that import it, so it is part of
// the rules. Each released edition has its own copy.

import { editionOf } from "../../runtime/host/contract/editions.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { isFolder } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";

/** How imports of the kit begin. They work in a game that has installed nothing. */
export const KIT = "greengames/";

/** The kit that is worked on. It serves an edition until that edition is released. */
export const WORKING_KIT = packagePath("runtime/kit");

export const frozenKit = (edition: number) => packagePath("runtime/kit/frozen", String(edition));

export function kitFolder(manifest: Manifiesto): string {
  const frozen = frozenKit(editionOf(manifest));
  return isFolder(frozen) ? frozen : WORKING_KIT;
}
