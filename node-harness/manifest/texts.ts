// A manifest's texts, which may be given by language. What reads a bundle finds each as a plain
// text, in its first language, and the rest under `traducciones`.

import type { Frase } from "../../runtime/host/contract/phrase.ts";
import type { Control, Manifiesto } from "../../runtime/host/contract/types.ts";
import type { JsonPath } from "../json/json.ts";

const OF_GAME = ["titulo", "descripcion", "puntero"] as const;
const OF_CONTROL = ["descripcion", "tactil"] as const;

type Phrases<Keys extends readonly string[]> = Partial<Record<Keys[number], Frase>>;
type WrittenControl = Omit<Control, (typeof OF_CONTROL)[number]> & Phrases<typeof OF_CONTROL>;
export type WrittenTexts = Phrases<typeof OF_GAME> & {
  controles?: Record<string, WrittenControl>;
};

function byLanguage<Key extends string>(owner: Partial<Record<Key, Frase>>, keys: readonly Key[]) {
  return keys.flatMap((key) => {
    const phrase = owner[key];
    return typeof phrase === "object" ? [[key, phrase] as const] : [];
  });
}

/** The place of every language code that the texts use. */
export function languagesIn(written: WrittenTexts): JsonPath[] {
  const places = (steps: string[], found: ReturnType<typeof byLanguage>) =>
    found.flatMap(([key, phrase]) => Object.keys(phrase).map((code) => [...steps, key, code]));
  return [
    ...places([], byLanguage(written, OF_GAME)),
    ...Object.entries(written.controles ?? {}).flatMap(([name, control]) =>
      places(["controles", name], byLanguage(control, OF_CONTROL)),
    ),
  ];
}

function split<Key extends string>(owner: Partial<Record<Key, Frase>>, keys: readonly Key[]) {
  const found = byLanguage(owner, keys);
  const first = found.map(([key, phrase]) => [key, Object.values(phrase)[0]]);
  return { plain: { ...owner, ...Object.fromEntries(first) }, found };
}

export function withPlainTexts(written: WrittenTexts): Partial<Manifiesto> {
  const game = split(written, OF_GAME);
  const controls = Object.entries(written.controles ?? {}).map(([name, control]) => ({
    name,
    ...split(control, OF_CONTROL),
  }));
  const ofControls = controls.flatMap(({ name, found }) =>
    found.length > 0 ? [[name, Object.fromEntries(found)]] : [],
  );
  const traducciones = {
    ...Object.fromEntries(game.found),
    ...(ofControls.length > 0 && { controles: Object.fromEntries(ofControls) }),
  };
  return {
    ...game.plain,
    controles: Object.fromEntries(controls.map(({ name, plain }) => [name, plain])),
    ...(Object.keys(traducciones).length > 0 && { traducciones }),
  };
}
