// A topic is a table of sentences, with a file in each language's folder. The Spanish one gives its type.

import type { Explicacion, Valores } from "../contract/types.ts";
import type { ValuesOf, Wording } from "../contract/wording.ts";
import { type Language, spoken } from "./language.ts";

/** `count(1, "run")` is "1 run", and `count(2, "match", "matches")` is "2 matches". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

type Intersection<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The `reasons` of some topics, as one table. */
export type ReasonsOf<Topics> = Intersection<
  Extract<Topics[keyof Topics], { reasons: Wording }>["reasons"]
>;

/** What follows a `motivo` of these topics in a call. */
export type ValuesFor<Topics, Key extends keyof ReasonsOf<Topics>> = ValuesOf<
  Extract<ReasonsOf<Topics>[Key], Wording[string]>
>;

/** The two ways to word a message from some topics. */
export function catalogue<Topics extends object>(es: Topics, en: NoInfer<Topics>) {
  const reasonsOf = (topics: Topics): Record<string, (valores: Valores) => string> =>
    Object.assign({}, ...Object.values(topics).map((topic) => topic.reasons));
  const reasons = { es: reasonsOf(es), en: reasonsOf(en) };
  return {
    words: (language: Language = spoken()): Topics => ({ es, en })[language],

    /** For a refusal, which keeps its `motivo` and its values beside its words. */
    explain<Key extends keyof ReasonsOf<Topics> & string>(
      motivo: Key,
      ...[values]: ValuesFor<Topics, Key>
    ): Explicacion {
      const valores: Valores = values ?? {};
      return { mensaje: reasons[spoken()][motivo]?.(valores) ?? motivo, motivo, valores };
    },
  };
}
