// What is wrong with a manifest that has the right shape.

import path from "node:path";
import { editionOf, NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import { nearest, plain } from "../../runtime/host/contract/nearest.ts";
import { sticksOf } from "../../runtime/host/contract/presentation.ts";
import { secrecyOf } from "../../runtime/host/contract/secrecy.ts";
import { DIFICULTADES, type Paquete } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { BundledGame } from "../bundle/bundle-game.ts";
import { readText } from "../files/files.ts";
import { type JsonPath, positionOfPath } from "../json/json.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import { type Finding, type Remark, warning } from "./finding.ts";
import { kindOf, Resources } from "./resources.ts";

type Placed = [JsonPath, Remark | undefined];

const NAMED_KEYS = `Space Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown CapsLock
  ArrowUp ArrowDown ArrowLeft ArrowRight ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
  MetaLeft MetaRight Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma
  Period Slash ContextMenu Pause ScrollLock NumLock PrintScreen`.split(/\s+/);

const KEY_FAMILIES = /^(Key[A-Z]|Digit\d|F\d\d?|Numpad\w+|Intl\w+)$/;

const KEY_NICKNAMES = new Map([
  [" ", "Space"],
  ["espacio", "Space"],
  ["intro", "Enter"],
  ["arriba", "ArrowUp"],
  ["abajo", "ArrowDown"],
  ["izquierda", "ArrowLeft"],
  ["derecha", "ArrowRight"],
  ...["Up", "Down", "Left", "Right"].map((way) => [plain(way), `Arrow${way}`] as const),
  ...["Shift", "Control", "Alt"].map((key) => [plain(key), `${key}Left`] as const),
]);

function keyRemark(key: string): Remark | undefined {
  if (KEY_FAMILIES.test(key) || NAMED_KEYS.includes(key)) return undefined;
  const [, letter, digit] = /^(?:key)?(?:([a-z])|(\d))$/i.exec(key) ?? [];
  const typed = letter ? `Key${letter.toUpperCase()}` : digit && `Digit${digit}`;
  const meant = typed ?? KEY_NICKNAMES.get(plain(key)) ?? nearest(key, NAMED_KEYS);
  return warning("teclas", words().validate.unknownKey(key, meant));
}

/** Every text in a JSON value, with its path. */
function* textsIn(value: unknown, steps: JsonPath): Generator<[JsonPath, string]> {
  if (typeof value === "string") yield [steps, value];
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* textsIn(inner, [...steps, Array.isArray(value) ? Number(key) : key]);
  }
}

/** Whether it hides a piece from a seat that would be sent it all the same. */
function leaksUnasked({ manifiesto, juego }: Paquete): boolean {
  if (manifiesto.jugadores === 1 || manifiesto.secreto !== undefined) return false;
  const { hidesPieces, hasTurns } = secrecyOf(juego.codigo);
  return hidesPieces && !hasTurns;
}

function* remarksOn(bundle: Paquete, resources: Resources): Generator<Placed> {
  const said = words().validate;
  const manifest = bundle.manifiesto;
  const { portada, imagenes, controles, ajustes, dificultades } = manifest;
  const { icono, pagina } = manifest;
  if (portada) yield [["portada"], resources.check(portada, "imagen")];
  if (icono) yield [["icono"], resources.check(icono, "imagen")];
  if (pagina?.fuente) yield [["pagina", "fuente"], resources.check(pagina.fuente, "fuente")];
  for (const name of sticksOf(controles).unplaced) {
    const advice = said.noStick(name);
    yield [["controles", name, "tactil"], warning("tactil", advice)];
  }
  for (const name of Object.keys(imagenes))
    yield [["imagenes", name], resources.check(name, "imagen")];
  for (const [steps, text] of textsIn(controles, ["controles"])) {
    if (typeof steps.at(-1) === "number" && steps[2] !== "raton") yield [steps, keyRemark(text)];
  }
  for (const [steps, text] of textsIn({ ajustes, dificultades }, [])) {
    const kind = kindOf(text);
    const remark = kind && !resources.hasEnding(text) ? resources.check(text, kind) : undefined;
    yield [steps, remark && warning(remark.regla, remark.mensaje)];
  }
  // A key that one difficulty alone has, and that looks like a setting, was meant to replace it.
  for (const difficulty of DIFICULTADES) {
    for (const key of Object.keys(dificultades[difficulty])) {
      const owners = [ajustes, ...Object.values(dificultades)].filter((settings) =>
        Object.hasOwn(settings, key),
      );
      const meant = owners.length === 1 ? nearest(key, Object.keys(ajustes)) : undefined;
      if (meant === undefined) continue;
      const remark = warning("ajustes", said.straySetting(key, difficulty, meant));
      yield [["dificultades", difficulty, key], remark];
    }
  }
  if (editionOf(manifest) < NEWEST_EDITION) {
    const advice = said.oldRules(editionOf(manifest));
    yield [["reglas"], warning("reglas", advice)];
  }
  if (leaksUnasked(bundle)) yield [["jugadores"], warning("secreto", said.chooseSecrecy)];
  if (manifest.reloj === "real") {
    yield [["reloj"], warning("reloj", said.realClock)];
  }
}

export function adviseOnManifest({ folder, paquete }: BundledGame): Finding[] {
  const text = readText(path.join(folder, MANIFEST_FILE));
  return [...remarksOn(paquete, new Resources(folder, paquete))].flatMap(([steps, remark]) =>
    remark ? { archivo: MANIFEST_FILE, ...positionOfPath(text, steps), ...remark } : [],
  );
}
