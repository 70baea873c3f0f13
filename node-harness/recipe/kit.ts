// The kit, such as `greengames/plataformas`, is compiled into the games that import it.

import { packagePath } from "../files/paths.ts";

/** How imports of the kit begin. They work in a game that has installed nothing. */
export const KIT = "greengames/";

/** The kit that is worked on. It serves an edition until that edition is released. */
export const WORKING_KIT = packagePath("runtime/kit");
