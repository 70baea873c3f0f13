// The form in which a person chooses the difficulty and the seed. Its fields are those of the address.

import { DIFICULTADES, type Dificultad } from "../../runtime/host/contract/types.ts";
import { LARGEST_SEED, type OpcionesDeInicio } from "../site/options.ts";
import { h } from "../ui/dom.ts";
import { words } from "../words/words.ts";

export interface Choices {
  form: HTMLFormElement;
  /** A seed that is being typed is left alone. */
  show(choice: OpcionesDeInicio): void;
  read(): { dificultad: Dificultad; semilla?: number };
}

/** In a competition there is no seed to choose. */
export function choices(competition: boolean): Choices {
  const radios = DIFICULTADES.map((value) =>
    h("input", { type: "radio", name: "dificultad", value, checked: value === "normal" }),
  );
  const labels = DIFICULTADES.map((name, index) =>
    h("label", {}, radios[index], words.difficulties[name]),
  );
  const seed = h("input", {
    type: "text",
    name: "semilla",
    inputmode: "numeric",
    autocomplete: "off",
    size: 10,
    placeholder: words.portal.anySeed,
  });
  const typedSeed = () => {
    const text = seed.value.trim();
    return /^\d+$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
  };
  seed.addEventListener("input", () => {
    const valid = seed.value.trim() === "" || typedSeed() !== undefined;
    seed.setCustomValidity(valid ? "" : words.portal.seedRule(LARGEST_SEED));
  });
  const form = h(
    "form",
    {},
    h(
      "fieldset",
      { class: "field" },
      h("legend", {}, words.difficulty),
      h("div", { class: "segments" }, ...labels),
    ),
    !competition && h("label", { class: "field" }, h("span", {}, words.seed), seed),
  );
  const difficulty = () => DIFICULTADES.find((_, index) => radios[index]?.checked) ?? "normal";
  const show = ({ dificultad = "normal", semilla }: OpcionesDeInicio) => {
    for (const radio of radios) radio.checked ||= radio.value === dificultad;
    if (seed.matches(":focus")) return;
    seed.value = String(semilla ?? "");
    seed.setCustomValidity("");
  };
  return { form, show, read: () => ({ semilla: typedSeed(), dificultad: difficulty() }) };
}
