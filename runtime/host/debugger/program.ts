// A game's scripts as its author knows them: files, lines and names, over the core's outline.

import { allGeneratedPositionsFor, LEAST_UPPER_BOUND } from "@jridgewell/trace-mapping";
import type { Level, Outline, Side } from "../contract/debugging.ts";
import type { Guion, Paquete } from "../contract/types.ts";
import { functionName } from "../library/function-names.ts";
import { isScript, linesOf, mapOf, sourcePlace } from "../library/locate.ts";
import { explain } from "../words/debugging.ts";
import type { Context } from "./expressions.ts";
import { Modules, type ReadSource } from "./modules.ts";
import { comparePositions, Names, type Position } from "./names.ts";
import { wrongLine } from "./problems.ts";

/** In one of the author's files, from 1. */
export interface Line {
  file: string;
  line: number;
  column?: number;
}

/** A place where the debugger can stop. */
export interface Mark extends Required<Line> {
  number: number;
  side: Side;
  kind: Outline["marks"][number][1];
  level: Level;
}

/** A call on the stack. A place that the bundler made up has no `file`. */
export interface Call extends Partial<Line> {
  /** Empty if it has none. */
  name: string;
  isTopLevel: boolean;
  /** Whether it runs the author's code, and not the kit's or a package's. */
  isOwn: boolean;
  level: Level;
}

const ENTRIES = { juego: "scripts/principal.ts", bot: "pruebas/guion.ts" };
/** What the bundler writes to keep a function's name. */
const NAMING = /^__name\d*\(/;

const bySource = (a: Mark, b: Mark) => comparePositions(a, b) || a.number - b.number;

export class Program {
  /** Those in the author's files, in their order. The game's come before the bot's. */
  readonly marks: Mark[];
  /** The author's, with the game's entry first. */
  readonly files: string[];
  readonly #paquete: Paquete;
  readonly #outline: Outline;
  readonly #modules: Modules;
  readonly #names: Partial<Record<Side, Names>> = {};

  constructor(paquete: Paquete, outline: Outline, read: ReadSource) {
    this.#paquete = paquete;
    this.#outline = outline;
    this.#modules = new Modules(read);
    this.marks = outline.marks
      .flatMap(([inFunction, kind, line, column], number) => {
        const level = { inFunction, line, column };
        const side = this.#sideOf(level);
        const place = this.#placeOf(level);
        const code = linesOf(this.script(side))[line - 1]?.slice(column - 1, column + 20) ?? "";
        const isOwn = place && isScript(place.file) && !NAMING.test(code);
        return isOwn ? [{ ...place, number, side, kind, level }] : [];
      })
      .sort((a, b) => Number(a.side === "bot") - Number(b.side === "bot") || bySource(a, b));
    const files = new Set(this.marks.map(({ file }) => file));
    const rank = (file: string) => (file === ENTRIES.juego ? 0 : file === ENTRIES.bot ? 2 : 1);
    this.files = [...files].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  }

  get hasBot(): boolean {
    return this.#outline.functions.some(([side]) => side === "bot");
  }

  script(side: Side): Guion {
    return (side === "bot" && this.#paquete.bot) || this.#paquete.juego;
  }

  names(side: Side): Names {
    this.#names[side] ??= new Names(
      this.script(side),
      this.#outline.variables[side],
      this.#modules,
    );
    return this.#names[side];
  }

  /** For an expression at a level of the stack or, with none, at the top of a script's entry. */
  context(side: Side, level?: Level): Context {
    const names = this.names(side);
    if (!level) return { names, file: ENTRIES[side] };
    const file = this.#placeOf(level)?.file;
    const start = this.#isTopLevel(level) ? { line: 0, column: 0 } : this.#startOf(level);
    return { names, file, standpoint: { file, position: level, start } };
  }

  /** Whether a file declares this variable, which the bundler left out since nothing uses it. */
  isDropped(name: string): boolean {
    const declared = (file: string) => this.#modules.originOf(file, name)?.file === file;
    const isKept = (side: Side) => this.names(side).top.some((variable) => variable.name === name);
    return !isKept("juego") && !isKept("bot") && this.files.some(declared);
  }

  call(level: Level): Call {
    const { line, column } = this.#startOf(level);
    const place = this.#placeOf(level);
    const isTopLevel = this.#isTopLevel(level);
    const name = isTopLevel ? "" : functionName(this.script(this.#sideOf(level)), line, column);
    return {
      ...place,
      name,
      isTopLevel,
      isOwn: place !== undefined && isScript(place.file),
      level,
    };
  }

  /**
   * Where a breakpoint or a log line on a line takes hold. A file that the game and the bot share is
   * the game's. Throws `Rechazo`.
   */
  markAt(wanted: Line): Mark {
    const file = this.#fileNamed(wanted);
    const inFile = this.marks.filter((mark) => mark.file === file);
    for (const side of ["juego", "bot"] as const) {
      const marks = inFile.filter((mark) => mark.side === side);
      const found = this.#startingOn(marks, wanted) ?? this.#around(marks, wanted.line);
      if (found) return found;
    }
    const gap = ({ line }: Mark) => Math.abs(line - wanted.line - 0.25);
    const cercana = inFile.reduce((best, mark) => (gap(mark) < gap(best) ? mark : best)).line;
    throw wrongLine(explain("linea-sin-codigo", { archivo: file, linea: wanted.line, cercana }));
  }

  /** The end of a path will do, if only one file has it. */
  #fileNamed({ file, line }: Line): string {
    const name = file.replaceAll("\\", "/").replace(/^\.\//, "").normalize("NFC");
    const alike = this.files.filter((each) => each.endsWith(`/${name}`));
    if (this.files.includes(name)) return name;
    if (alike[0] && alike.length === 1) return alike[0];
    const { bot } = this.#paquete;
    if (bot && !this.hasBot && mapOf(bot)?.sources.includes(name))
      throw wrongLine(explain("linea-del-bot", { archivo: name, linea: line }));
    throw wrongLine(explain("archivo-sin-codigo", { archivo: name, archivos: this.files }));
  }

  #startingOn(marks: Mark[], { line, column }: Line): Mark | undefined {
    const onLine = marks.filter((mark) => mark.line === line);
    if (column !== undefined && column > 1)
      return onLine.findLast((mark) => mark.column <= column) ?? onLine[0];
    const [first] = onLine;
    // `const twice = (x) => 2 * x` is declared once, and it is the function that is meant.
    const isDeclared = first && (this.#isTopLevel(first.level) || first.kind === "member");
    const inner =
      isDeclared && onLine.find(({ level }) => level.inFunction > first.level.inFunction);
    return inner || first;
  }

  /** For a function's heading, or a later line of a statement. */
  #around(marks: Mark[], line: number): Mark | undefined {
    const [any] = marks;
    const map = any && mapOf(this.script(any.side));
    if (!map || line < 1) return undefined;
    const heading = marks.find(({ level }) => {
      const start = this.#placeOf({ ...level, ...this.#startOf(level) });
      return !this.#isTopLevel(level) && start?.line === line && start.file === any.file;
    });
    if (heading) return heading;
    const wanted = { source: any.file, line, column: 0, bias: LEAST_UPPER_BOUND } as const;
    const [code] = allGeneratedPositionsFor(map, wanted);
    const text = code && linesOf(this.script(any.side))[code.line - 1]?.slice(code.column);
    if (!code || !text || /^[\s{}()[\];,]*(else|try|finally|catch|$)/.test(text)) return undefined;
    return marks.findLast(
      ({ level }) => level.line === code.line && level.column <= code.column + 1,
    );
  }

  #sideOf({ inFunction }: Level): Side {
    return this.#outline.functions[inFunction]?.[0] ?? "juego";
  }

  #startOf({ inFunction }: Level): Position {
    const [, , line = 0, column = 0] = this.#outline.functions[inFunction] ?? [];
    return { line, column };
  }

  /** Each script's comes first among its functions. */
  #isTopLevel(level: Level): boolean {
    return this.#outline.functions[level.inFunction - 1]?.[0] !== this.#sideOf(level);
  }

  #placeOf(level: Level): Required<Line> | undefined {
    const { line, column } = level;
    const side = this.#sideOf(level);
    if (this.script(side).mapa === undefined) return { file: `${side}.js`, line, column };
    const place = sourcePlace(this.script(side), line, column);
    return place ? { file: place.archivo, line: place.linea, column: place.columna } : undefined;
  }
}
