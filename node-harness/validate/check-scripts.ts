// The types of a game's own scripts, and the rules' advice on them. Packages are not judged.

import path from "node:path";
import type * as Ts from "typescript";
import { words } from "../../runtime/host/words/command.ts";
import type { BundledGame } from "../bundle/bundle-game.ts";
import { relativePath } from "../files/paths.ts";
import type { Source } from "../recipe/loaders.ts";
import { error, type Finding, type Remark, warning } from "./finding.ts";
import { createProgram } from "./program.ts";
import { Resources } from "./resources.ts";
import { copyRule } from "./rules/copies.ts";
import { englishName } from "./rules/english-names.ts";
import {
  absenceRule,
  absentGlobal,
  botRule,
  clockRule,
  localeRule,
  randomRule,
} from "./rules/globals.ts";
import { familyRule, letterRule, lettersInData } from "./rules/letters.ts";
import { controlRule, resourceRule, settingRule } from "./rules/names.ts";
import { tooDeep } from "./rules/nesting.ts";
import { keyOrderRule, shuffleRule } from "./rules/order.ts";
import { savingRule } from "./rules/saving.ts";
import { missingMember, patternRule } from "./rules/standard.ts";
import { untypedRule } from "./rules/untyped-variables.ts";
import { type Context, nodesOf, type Rule } from "./syntax.ts";
import { ts } from "./typescript.ts";

const RULES: Rule[] = [
  clockRule,
  randomRule,
  absenceRule,
  localeRule,
  patternRule,
  botRule,
  keyOrderRule,
  shuffleRule,
  resourceRule,
  controlRule,
  settingRule,
  copyRule,
  familyRule,
  letterRule,
  untypedRule,
  savingRule,
];

/** Silences the warnings of its own line or, alone on a line, of the next. */
const SILENCER = "// greengames-ignorar";

/** A package without types is fine: its exports are `any`. */
const UNTYPED_PACKAGE = 7016;
/** A flag of a regular expression that needs a later target. */
const NEWER_FLAG = 1501;

interface Located {
  offset: number;
  remark: Remark;
}

function examine(program: Ts.Program, file: Ts.SourceFile, context: Context): Located[] {
  // First, since the rules then find most of what they ask already worked out.
  const diagnostics = [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ];
  const found: Located[] = [];
  // The compiler's "cannot find name" would only repeat the advice, and less helpfully.
  const advised = new Set<number>();
  // By where a name starts: what to say in place of the compiler, and what to add to its words.
  const missing = new Map<number, string>();
  const english = new Map<number, { word: string; meant: string }>();
  for (const node of nodesOf(file)) {
    if (absentGlobal(node, context)) advised.add(node.getEnd());
    const [lack, name] = [missingMember(node, context), englishName(node, context.checker)];
    if (lack) missing.set(node.getStart(), lack);
    if (name && !advised.has(node.getEnd())) english.set(node.getStart(), name);
    for (const rule of RULES) {
      const remark = rule(node, context);
      if (remark) found.push({ offset: node.getStart(), remark });
    }
  }
  for (const { code, messageText, start = 0, length = 0 } of diagnostics) {
    if ([UNTYPED_PACKAGE, NEWER_FLAG].includes(code) || advised.has(start + length)) continue;
    const said = ts.flattenDiagnosticMessageText(messageText, "\n");
    const meant = english.get(start)?.meant;
    english.delete(start);
    // Its own guess goes by spelling, and comes in a second sentence.
    const text = meant ? said.replace(/\.( .*\?)?$/, "") + words().common.didYouMean(meant) : said;
    found.push({
      offset: start,
      remark: error("tipos", `${missing.get(start) ?? text} (TS${code})`),
    });
    missing.delete(start);
  }
  for (const [offset, lack] of missing) found.push({ offset, remark: warning("no-existe", lack) });
  // The compiler stops at an object's first unknown key, and says nothing of JavaScript.
  for (const [offset, { word, meant }] of english) {
    found.push({
      offset,
      remark: warning("ingles", words().validate.notOfApi(word, meant)),
    });
  }
  return found;
}

function placed(found: Located[], file: Ts.SourceFile, archivo: string): Finding[] {
  const lines = file.text.split("\n");
  return found.flatMap(({ offset, remark }) => {
    const { line, character } = file.getLineAndCharacterOfPosition(offset);
    const isSilenced =
      lines[line]?.includes(SILENCER) || lines[line - 1]?.trim().startsWith(SILENCER);
    if (isSilenced && remark.gravedad !== "error") return [];
    return { archivo, linea: line + 1, columna: character + 1, ...remark };
  });
}

const ownScripts = (sources: Source[]) =>
  sources
    .filter(({ fromPackage, file }) => !fromPackage && /\.[cm]?[jt]s$/.test(file))
    .map(({ file }) => file);

const isOwn = (file: Ts.SourceFile, program: Ts.Program) =>
  !file.isDeclarationFile &&
  !program.isSourceFileFromExternalLibrary(file) &&
  !file.fileName.includes("/runtime/kit/") &&
  !file.fileName.endsWith(".json");

export function checkScripts(game: BundledGame): Finding[] {
  const { folder, paquete, sources } = game;
  const resources = new Resources(folder, paquete);
  const manifest = paquete.manifiesto;
  const ofGame = new Set(ownScripts(sources.game));
  const scripts = [...ofGame, ...ownScripts(sources.bot)].sort();
  const program = createProgram(folder, manifest, scripts, [...sources.game, ...sources.bot]);
  const files = program.getSourceFiles().filter((file) => isOwn(file, program));
  const inEach = (find: (file: Ts.SourceFile) => Located[]) =>
    files.flatMap((file) => placed(find(file), file, relativePath(folder, file.fileName)));
  const deep = inEach(tooDeep);
  if (deep.length > 0) return deep;
  const shared = { checker: program.getTypeChecker(), manifest, resources, fonts: paquete.fuentes };
  return inEach((file) =>
    examine(program, file, { ...shared, isGame: ofGame.has(path.resolve(file.fileName)) }),
  ).concat(lettersInData(game));
}
