// The reference of the game API, as Markdown. A hover text opens with what its name means in English,
// as in "Win: ends the match" or "Height.", and the page gives that a column of its own.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { slug } from "github-slugger";
import { type Module, type Name, readNames } from "./api-names.ts";

const INTRODUCTION = `# The game API

This page has every name that a game can use, with its meaning in English, so you can search it in
either language. Your editor shows the same texts. [Writing a game](../guides/writing-a-game.md) has
examples, and [How the API behaves](behaviour.md) has the rules that span several names.

The globals need no import. A script also has \`console\`, \`performance\`, \`setTimeout\` and their kin,
which work as on the web but in match time. The modules called \`greengames/…\` are **the kit**. They are
ordinary game code, so they are charged as script and rewind with it. A game imports them with nothing to
install, and gets only the parts that it uses.`;

/** By file. Those of the web, in globales.d.ts, need no translation. */
const TITLES: Record<string, string> = {
  juego: "The game",
  azar: "Chance",
  reloj: "Time",
  piezas: "Pieces",
  caminos: "Paths",
  uniones: "Joints",
  mundo: "The world",
  entrada: "Input",
  pantalla: "The screen",
  sonido: "Sound",
  niveles: "Generated levels",
  mapas: "Imported maps",
  bot: "The bot",
};
const UNLISTED = ["index", "campos", "globales"];

/** Up to four words, and perhaps another engine's word in brackets. */
const OPENING = /^(?!Default)([A-Z][\w-]*(?: [\w-]+){0,3}(?: \([a-z ]+\))?)(?:[:.] |\.$)/;

const code = (text: string) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const row = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const englishOf = ({ forms }: Name) => OPENING.exec(forms[0]?.hover ?? "")?.[1];

function meaningOf({ forms }: Name): string {
  const [first = "", ...rest] = forms.map(({ hover }) => hover);
  return [capitalised(first.replace(OPENING, "")), ...rest].filter(Boolean).join("<br>");
}

function table(names: Name[], owner?: string): string[] {
  const signaturesOf = ({ forms }: Name) =>
    forms
      .map(({ signature }) =>
        owner ? signature.replace(/^(readonly )?/, `$1${owner}.`) : signature,
      )
      .map(code)
      .join("<br>");
  const rows = names.map((one) => row([signaturesOf(one), englishOf(one) ?? "", meaningOf(one)]));
  return rows.length > 0
    ? [["| Name | English | Meaning |", "|---|---|---|", ...rows].join("\n")]
    : [];
}

const hasSection = ({ forms }: Name) => forms.every(({ signature }) => signature === "");
const headingOf = (one: Name) => `${code(one.global ?? one.name)}: ${englishOf(one)}`;

function section(one: Name, anchors: Map<string, string>): string[] {
  // `Partial<A & B>` lends the members of both.
  const bases = one.bases
    .flatMap((base) => base.match(/\w+/g) ?? [])
    .flatMap((name) => (anchors.has(name) ? `[${code(name)}](#${anchors.get(name)})` : []));
  const sentences = [
    meaningOf(one),
    one.global && `Its type is ${code(one.name)}.`,
    bases.length > 0 && `It also has the members of ${new Intl.ListFormat("en-GB").format(bases)}.`,
  ];
  return [
    `### ${headingOf(one)}`,
    sentences.filter(Boolean).join(" "),
    ...table(one.members, one.global),
  ];
}

const stemOf = (file: string) => path.basename(file).replace(/\..*/, "");
const titleOf = ({ file }: Module) =>
  file.endsWith(".d.ts") ? (TITLES[stemOf(file)] ?? "") : code(`greengames/${stemOf(file)}`);

/** The page, and what keeps it from being whole. */
export function apiPage(): { text: string; problems: string[] } {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const modules = readNames(
    Object.keys(TITLES).map((stem) => `runtime/api/${stem}.d.ts`),
    Object.values(exports).flatMap((to) => /runtime\/kit\/.*/.exec(String(to)) ?? []),
  );
  const names = modules.flatMap((module) => module.names);
  const anchors = new Map(names.filter(hasSection).map((one) => [one.name, slug(headingOf(one))]));
  const contents = modules.map(titleOf).map((title) => `[${title}](#${slug(title)})`);
  const parts = modules.flatMap((module) => [
    `## ${titleOf(module)}`,
    capitalised(module.introduction.replace(/^`greengames\/\w+`: /, "")),
    ...table(module.names.filter((one) => !hasSection(one))),
    ...module.names.filter(hasSection).flatMap((one) => section(one, anchors)),
  ]);

  const untitled = readdirSync("runtime/api")
    .map(stemOf)
    .filter((stem) => !(stem in TITLES || UNLISTED.includes(stem)));
  const untranslated = names
    .flatMap((one) => [one, ...one.members])
    .filter((one) => !englishOf(one));
  return {
    text: `${[INTRODUCTION, contents.join(" · "), ...parts].filter(Boolean).join("\n\n")}\n`,
    problems: [
      ...untitled.map(
        (stem) => `runtime/api/${stem}.d.ts needs a title in scripts/fields/api-page.ts`,
      ),
      ...untranslated.map(
        ({ place, name }) =>
          `${place}: open the hover text of ${name} with its English name, as in "Win: ends the match."`,
      ),
    ],
  };
}
