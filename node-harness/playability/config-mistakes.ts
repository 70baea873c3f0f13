// What a schema cannot see: whether a configuration agrees with itself and with its game.

import type { Json, Manifiesto } from "../../runtime/host/contract/types.ts";
import { suggestion } from "../errors/suggest.ts";
import { isRecord, type JsonPath } from "../files/json.ts";
import {
  BUILT_IN_RULES,
  type Config,
  type Mistake,
  POLICIES_ENTRY,
  repeatedIds,
  type Settings,
} from "./config.ts";
import { type Description, SKILLS } from "./requests.ts";

const MAX_SWEPT_VALUES = 2000;
const MAX_MATCHES = 1_000_000;

function hint(name: string, known: string[]): string {
  if (known.length === 0) return ". No hay ninguno";
  return suggestion(name, known) || `. Hay: ${known.slice(0, 30).join(", ")}`;
}

function kindOf(value: Json): string {
  if (Array.isArray(value)) return "una lista";
  const kinds: Record<string, string> = {
    number: "un numero",
    string: "un texto",
    boolean: "true o false",
  };
  return value === null ? "null" : (kinds[typeof value] ?? "un objeto");
}

function settingMistakes(where: JsonPath, name: string, value: Json, game: Settings): Mistake[] {
  const most = SKILLS.get(name)?.most;
  if (most !== undefined) {
    const fits = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
    return fits ? [] : [[where, `"${name}" debe ser un entero de 0 a ${most}`]];
  }
  if (!Object.hasOwn(game, name)) {
    const known = [...Object.keys(game), ...SKILLS.keys()];
    return [[where, `el juego no tiene el ajuste "${name}"${hint(name, known)}`]];
  }
  const own = game[name] ?? null;
  if (own !== null && value !== null && kindOf(value) !== kindOf(own)) {
    return [
      [where, `el ajuste "${name}" es ${kindOf(own)} en juego.json, y aqui es ${kindOf(value)}`],
    ];
  }
  const cards = name === "cards" && Array.isArray(value) ? value : [];
  const reserved = cards.findIndex((card) => isRecord(card) && card.id === "e");
  if (reserved < 0) return [];
  const message =
    'una carta no puede llamarse "e": esa etiqueta esta reservada para terminar el turno';
  return [[[...where, reserved, "id"], message]];
}

function sweepMistakes({ band, policies, variants, seeds }: Config, game: Settings): Mistake[] {
  const { swept, from, to, fixedParam, fixedValue } = band;
  const mistakes = settingMistakes(["band", "swept"], swept, from, game);
  if (mistakes.length === 0) mistakes.push(...settingMistakes(["band", "to"], swept, to, game));
  const add = (key: string, message: string) => mistakes.push([["band", key], message]);

  const values = to - from + 1;
  const matches = variants.length * seeds.length * (values + policies.length);
  if (from > to) {
    add(
      "from",
      `el barrido esta al reves: "from" (${from}) es mayor que "to" (${to}). Intercambialos`,
    );
  } else if (values > MAX_SWEPT_VALUES) {
    add("to", `el barrido tiene ${values} valores y el limite es ${MAX_SWEPT_VALUES}`);
  } else if (matches > MAX_MATCHES) {
    add(
      "to",
      `serian ${matches} partidas y el limite es ${MAX_MATCHES}. Usa menos valores o semillas`,
    );
  }
  if (band.crossLoPermille >= band.crossHiPermille) {
    add("crossLoPermille", '"crossLoPermille" debe ser menor que "crossHiPermille"');
  }
  if (fixedParam !== undefined && fixedValue !== undefined) {
    mistakes.push(...settingMistakes(["band", "fixedParam"], fixedParam, fixedValue, game));
  } else if (fixedParam !== undefined || fixedValue !== undefined) {
    add(fixedParam ? "fixedParam" : "fixedValue", '"fixedParam" y "fixedValue" van juntos');
  }
  const policy = policies.find(({ id }) => id === band.policy);
  if (!policy) {
    const ids = policies.map(({ id }) => id);
    add("policy", `no hay una politica "${band.policy}" en "policies"${hint(band.policy, ids)}`);
  } else if (SKILLS.has(swept) && policy.rule !== "bot") {
    add("swept", `"${swept}" solo afecta a una politica con "rule": "bot"`);
  }
  return mistakes;
}

/** What can be told without running the game. */
export function writtenMistakes(config: Config, manifest: Manifiesto): Mistake[] {
  const game = { ...manifest.ajustes, ...manifest.dificultades[config.difficulty] };
  const within = (where: JsonPath, settings: Settings) =>
    Object.entries(settings).flatMap(([name, value]) =>
      settingMistakes([...where, name], name, value, game),
    );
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
    ...within(["band", "regime"], config.band.regime),
    ...sweepMistakes(config, game),
  ];
}

export const NO_TURNS = "el juego no declara sus turnos con juego.turnos";

/** What depends on the game's declaration and on the functions that its policies export. */
export function gameMistakes(config: Config, game: Description, hasBot: boolean): Mistake[] {
  const { gate, policies, rules } = config;
  const turnMinimums = ["entropyMin", "emergenceMin"] as const;
  if (!game.turnos) {
    const index = policies.findIndex(({ rule }) => rule !== "bot");
    const minimum = turnMinimums.find((key) => key in gate);
    const advice =
      'Declaralos o, si es de tiempo real, usa solo politicas con "rule": "bot" y quita entropyMin y emergenceMin';
    if (index >= 0) return [[["policies", index], `${NO_TURNS}. ${advice}`]];
    if (minimum) return [[["gate", minimum], `${NO_TURNS}. ${advice}`]];
  }

  const mistakes: Mistake[] = [];
  const needed = (key: string) => `falta la clave "${key}", que un juego por turnos necesita`;
  if (game.turnos && rules === undefined) mistakes.push([[], needed("rules")]);
  for (const key of turnMinimums) {
    if (game.turnos && !(key in gate)) mistakes.push([["gate"], needed(key)]);
  }
  const known = [...game.politicas, ...BUILT_IN_RULES];
  for (const [index, { rule }] of policies.entries()) {
    const add = (message: string) => mistakes.push([["policies", index, "rule"], message]);
    if (!known.includes(rule)) {
      add(
        `la politica "${rule}" no viene incluida ni la exporta ${POLICIES_ENTRY}${hint(rule, known)}`,
      );
    } else if (BUILT_IN_RULES.includes(rule) && game.politicas.includes(rule)) {
      add(`"${rule}" es una politica incluida. Dale otro nombre a la de ${POLICIES_ENTRY}`);
    } else if (rule === "bot" && !hasBot) {
      add('la politica "bot" necesita pruebas/guion.ts');
    }
  }
  return mistakes;
}
