// What a schema cannot see: whether a configuration agrees with itself and with its game.

import { type Description, SKILLS } from "../../../runtime/host/contract/playability.ts";
import type { Explicacion, Json, Manifiesto } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { isRecord, type JsonPath } from "../../json/json.ts";
import type { Mistake } from "../../json/mistakes.ts";
import {
  BUILT_IN_RULES,
  type Config,
  type Contest,
  POLICIES_ENTRY,
  type Policy,
  repeatedIds,
  type Settings,
} from "./config.ts";

const MAX_SWEPT_VALUES = 2000;
export const MAX_MATCHES = 1_000_000;

/** Of a value that is not null, as JSON Schema names it. */
const kindOf = (value: Json) => (Array.isArray(value) ? "array" : typeof value);

function settingMistakes(where: JsonPath, name: string, value: Json, game: Settings): Mistake[] {
  const most = SKILLS.get(name)?.most;
  if (most !== undefined) {
    const fits = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
    return fits
      ? []
      : [[where, explain("destreza-fuera-de-rango", { nombre: name, maximo: most })]];
  }
  if (!Object.hasOwn(game, name)) {
    const known = [...Object.keys(game), ...SKILLS.keys()];
    return [[where, explain("ajuste-a-medir-desconocido", { nombre: name, conocidos: known })]];
  }
  const own = game[name] ?? null;
  if (own !== null && value !== null && kindOf(value) !== kindOf(own)) {
    return [
      [
        where,
        explain("ajuste-a-medir-de-otro-tipo", {
          nombre: name,
          esperado: kindOf(own),
          tipo: kindOf(value),
        }),
      ],
    ];
  }
  const cards = name === "cards" && Array.isArray(value) ? value : [];
  const reserved = cards.findIndex((card) => isRecord(card) && card.id === "e");
  if (reserved < 0) return [];
  const why = explain("carta-reservada");
  return [[[...where, reserved, "id"], why]];
}

function sweepMistakes({ band, policies, variants, seeds }: Config, game: Settings): Mistake[] {
  const { swept, from, to, fixedParam, fixedValue } = band;
  const mistakes = settingMistakes(["band", "swept"], swept, from, game);
  if (mistakes.length === 0) mistakes.push(...settingMistakes(["band", "to"], swept, to, game));
  const add = (key: string, why: Explicacion) => mistakes.push([["band", key], why]);

  const values = to - from + 1;
  const matches = variants.length * seeds.length * (values + policies.length);
  if (from > to) {
    add("from", explain("barrido-al-reves", { desde: from, hasta: to }));
  } else if (values > MAX_SWEPT_VALUES) {
    add("to", explain("barrido-largo", { cantidad: values, limite: MAX_SWEPT_VALUES }));
  } else if (matches > MAX_MATCHES) {
    add("to", explain("demasiadas-partidas", { cantidad: matches, limite: MAX_MATCHES }));
  }
  if (band.crossLoPermille >= band.crossHiPermille) {
    add("crossLoPermille", explain("cruces-al-reves"));
  }
  if (fixedParam !== undefined && fixedValue !== undefined) {
    mistakes.push(...settingMistakes(["band", "fixedParam"], fixedParam, fixedValue, game));
  } else if (fixedParam !== undefined || fixedValue !== undefined) {
    add(fixedParam ? "fixedParam" : "fixedValue", explain("fijo-incompleto"));
  }
  const policy = policies.find(({ id }) => id === band.policy);
  if (!policy) {
    const ids = policies.map(({ id }) => id);
    add("policy", explain("politica-no-listada", { nombre: band.policy, conocidos: ids }));
  } else if (SKILLS.has(swept) && policy.rule !== "bot") {
    add("swept", explain("destreza-sin-bot", { nombre: swept }));
  }
  return mistakes;
}

const settingsOf = ({ difficulty }: Contest, manifest: Manifiesto) => ({
  ...manifest.ajustes,
  ...manifest.dificultades[difficulty],
});

const mistakesWithin = (where: JsonPath, settings: Settings, game: Settings) =>
  Object.entries(settings).flatMap(([name, value]) =>
    settingMistakes([...where, name], name, value, game),
  );

export function contestMistakes(config: Contest, manifest: Manifiesto): Mistake[] {
  const game = settingsOf(config, manifest);
  const within = (where: JsonPath, settings: Settings) => mistakesWithin(where, settings, game);
  return [
    ...repeatedIds(config.variants, "variants"),
    ...repeatedIds(config.policies, "policies"),
    ...config.variants.flatMap(({ params, cards }, index) => [
      ...within(["variants", index, "params"], params),
      ...within(["variants", index], cards ? { cards } : {}),
    ]),
    ...config.policies.flatMap(({ params }, index) =>
      within(["policies", index, "params"], params),
    ),
  ];
}

/** What can be told without running the game. */
export function writtenMistakes(config: Config, manifest: Manifiesto): Mistake[] {
  const game = settingsOf(config, manifest);
  return [
    ...contestMistakes(config, manifest),
    ...mistakesWithin(["band", "regime"], config.band.regime, game),
    ...sweepMistakes(config, game),
  ];
}

/** What depends on the game's declaration and on the functions that its policies export. */
export function gameMistakes(config: Config, game: Description, hasBot: boolean): Mistake[] {
  const { gate, policies, rules } = config;
  const turnMinimums = ["entropyMin", "emergenceMin"] as const;
  if (!game.turnos) {
    const index = policies.findIndex(({ rule }) => rule !== "bot");
    const minimum = turnMinimums.find((key) => key in gate);

    if (index >= 0) return [[["policies", index], explain("juego-sin-turnos")]];
    if (minimum) return [[["gate", minimum], explain("juego-sin-turnos")]];
  }

  const mistakes: Mistake[] = [];
  const needed = (key: string) => explain("falta-clave-de-turnos", { clave: key });
  if (game.turnos && rules === undefined) mistakes.push([[], needed("rules")]);
  for (const key of turnMinimums) {
    if (game.turnos && !(key in gate)) mistakes.push([["gate"], needed(key)]);
  }
  return [...mistakes, ...ruleMistakes(policies, game, hasBot)];
}

export function ruleMistakes(policies: Policy[], game: Description, hasBot: boolean): Mistake[] {
  const mistakes: Mistake[] = [];
  const known = [...game.politicas, ...BUILT_IN_RULES];
  for (const [index, { rule }] of policies.entries()) {
    const add = (why: Explicacion) => mistakes.push([["policies", index, "rule"], why]);
    if (!known.includes(rule)) {
      add(
        explain("politica-desconocida", { nombre: rule, conocidos: known, guion: POLICIES_ENTRY }),
      );
    } else if (BUILT_IN_RULES.includes(rule) && game.politicas.includes(rule)) {
      add(explain("politica-con-nombre-incluido", { nombre: rule, guion: POLICIES_ENTRY }));
    } else if (rule === "bot" && !hasBot) {
      add(explain("politica-sin-bot"));
    }
  }
  return mistakes;
}
