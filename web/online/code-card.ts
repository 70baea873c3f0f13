// The card in which a room's code is typed.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Questions } from "../../runtime/host/online/protocol.ts";
import { readCode } from "../../runtime/host/online/room-code.ts";
import { action, card, note } from "../player/card.ts";
import type { Stage } from "../player/stage.ts";
import { reasonOf } from "../site/problem.ts";
import { h, setText } from "../ui/dom.ts";
import { ask } from "./reception.ts";
import { refusalText } from "./seat.ts";

/** Resolves once a code has led to a room. */
export function askForCode(stage: Stage, catalogue: Catalogo, exit: string) {
  const { online } = stage.words;
  const field = h("input", {
    type: "text",
    class: "code",
    placeholder: "XXXX-XXXX",
    "aria-label": online.code,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const alert = h("p", { role: "alert" });
  return new Promise<Questions["code"]["answer"]>((resolve) => {
    const submit = () => {
      const code = readCode(field.value);
      setText(alert, code ? "" : online.badCode);
      if (!code) return;
      ask(catalogue, "code", { code }).then(resolve, (error) =>
        setText(alert, refusalText(reasonOf(error), stage.words)),
      );
    };
    field.addEventListener("keyup", ({ key }) => key === "Enter" && submit());
    const actions = [
      action("play", online.enter, submit, "primary"),
      action("left", online.leave, () => location.assign(exit)),
    ];
    const body = [note(online.codeHint), field, alert];
    stage.present("lobby", "person", card("lobby", online.byCode, body, actions));
    field.focus();
  });
}
