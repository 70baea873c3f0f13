// What a browser may do with a game's saved progress.

import { words } from "../../../runtime/host/words/command.ts";
import type { Rule } from "../syntax.ts";
import { apiUseOf } from "./names.ts";

/** No script can mend it, so it is no warning, which would fail `--estricto`. */
export const savingRule: Rule = (node, { checker }) =>
  apiUseOf(node, checker, ["guardar"])
    ? { gravedad: "nota", regla: "guardado", mensaje: words().validate.framedInSafari }
    : undefined;
