// The match at one moment: its stack, and all that can be asked there. It stays good after the
// session has moved on, since every question is answered by a replay.

import type {
  Write as CoreWrite,
  DebugRequest,
  Look,
  Moment,
  Reference,
  Shown,
  Side,
} from "../contract/debugging.ts";
import type { Json, LineaDeRegistro, Marcador } from "../contract/types.ts";
import { isAuthors, withPlace } from "../library/locate.ts";
import { translate, translatePlace } from "./expressions.ts";
import { isInScript, phaseOf } from "./moments.ts";
import { problemOf } from "./problems.ts";
import type { Call, Program } from "./program.ts";

type WithoutKind<Request> = Request extends unknown ? Omit<Request, "tipo"> : never;
/** Sends a request to a core that has the game open. It throws the core's refusal. */
export type Ask = <Answer>(request: WithoutKind<DebugRequest>) => Promise<Answer>;

/** Something that has variables or parts to list. */
export interface Parent {
  reference: Reference;
}

export interface Scope extends Parent {
  kind: "local" | "captured" | "module";
  /** Of a module. */
  file?: string;
}

export interface Value extends Parent {
  name: string;
  /** Empty for a variable that has no value yet. */
  text: string;
  opens: boolean;
  /** The way to where it is kept, if its writes can be searched for. */
  place?: Reference;
}

export interface Page {
  values: Value[];
  /** Where the next page begins, and how many are left. */
  next?: { from: number; left: number };
}

export interface Write {
  /** Just before it. */
  at: Moment;
  writer: "script" | "fisica" | "motor";
  /** Missing where the place did not exist. */
  before?: Pick<Shown, "text" | "data">;
  after?: Pick<Shown, "text" | "data">;
}

export class Pause {
  readonly at: Moment;
  /** As the game's log counts it. */
  readonly frame: number;
  readonly side: Side;
  readonly stack: Call[];
  /** The lines of the log that were asked for. */
  readonly log: LineaDeRegistro[];
  /** At the end of a frame. */
  readonly scoreboard?: Marcador;
  readonly operations?: number;
  readonly #ask: Ask;
  readonly #program: Program;

  constructor(ask: Ask, program: Program, look: Look) {
    this.#ask = ask;
    this.#program = program;
    this.at = look.at;
    this.frame = look.frame;
    this.side = look.side;
    this.stack = look.stack.map((level) => program.call(level));
    this.log = look.log;
    this.scoreboard = look.scoreboard && withPlace(look.scoreboard, program.script("juego"));
    this.operations = look.operations;
  }

  /** The innermost level that runs the author's code, if any does. */
  get ownLevel(): number | undefined {
    const level = this.stack.findIndex(({ isOwn }) => isOwn);
    return level < 0 ? undefined : level;
  }

  /** Those of a level of the stack, and then each of the author's modules, from that level's own. */
  scopes(level?: number): Scope[] {
    const { side } = this;
    const { names, file } = this.#context(level);
    const files = new Set([
      file,
      ...this.#program.files,
      ...names.top.map((each) => each.file).filter(isAuthors),
    ]);
    const modules = [...files].flatMap((each): Scope[] => {
      const top = names.top.filter((variable) => variable.file === each).map(({ text }) => text);
      return top.length > 0 ? [{ kind: "module", file: each, reference: { side, top } }] : [];
    });
    if (level === undefined || !this.stack[level]) return modules;
    const own = (kind: "local" | "captured") => ({ kind, reference: { side, level, scope: kind } });
    return [own("local"), own("captured"), ...modules];
  }

  /** The variables of scopes, or the parts of values, in one replay. Throws `Rechazo`. */
  async open(parents: Parent[], from = 0): Promise<Page[]> {
    const answers = await this.#look(
      parents.map(({ reference }) => ({ ...reference, listFrom: from })),
    );
    return parents.map(({ reference }, index) => this.#page(reference, answers[index] ?? {}));
  }

  /** Whatever the expression does, the match is as it was. Throws `Rechazo`. */
  async evaluate(text: string, level?: number): Promise<Value & { data: Json }> {
    const reference = { ...this.#origin(level), expression: translate(text, this.#context(level)) };
    const [shown = {}] = await this.#look([reference]);
    if (shown.trouble) throw problemOf(shown.trouble, text);
    let place: Reference | undefined;
    try {
      place = this.placeOf(text, level);
    } catch {
      // It is a value that is kept nowhere.
    }
    const { text: said = "", data = null, total = 0 } = shown;
    return { name: text, text: said, data, opens: total > 0, reference, place };
  }

  /** The place that an expression names. Throws `Rechazo`. */
  placeOf(text: string, level?: number): Reference {
    return { ...this.#origin(level), ...translatePlace(text, this.#context(level)) };
  }

  /**
   * The last write to a place that changed it, before `from`, or with `ahead` the first after.
   * `name` is for messages. Throws `Rechazo`.
   */
  async findWrite(
    place: Reference,
    name: string,
    { from = this.at, ahead = false } = {},
  ): Promise<Write | null> {
    const request = { action: "write", at: this.at, reference: place, from } as const;
    const { at, trouble, before, after } = await this.#ask<CoreWrite>({
      ...request,
      backwards: !ahead,
    });
    if (trouble && !this.#program.isDropped(name)) throw problemOf(trouble, name);
    if (!at) return null;
    const engine = phaseOf(at) === "physics" ? "fisica" : "motor";
    return { at, writer: isInScript(at) ? "script" : engine, before, after };
  }

  #origin(level?: number): Reference {
    return { side: this.side, level: level !== undefined && this.stack[level] ? level : undefined };
  }

  #context(level?: number) {
    return this.#program.context(
      this.side,
      level === undefined ? undefined : this.stack[level]?.level,
    );
  }

  async #look(references: Reference[]): Promise<Shown[]> {
    return (await this.#ask<Look>({ action: "look", at: this.at, references })).values;
  }

  #page(parent: Reference, { trouble, children = [], total = 0, next }: Shown): Page {
    if (trouble) throw problemOf(trouble, parent.expression?.code ?? "");
    const { names, standpoint } = this.#context(parent.level);
    const inScope = parent.scope && !parent.path ? standpoint : undefined;
    const topName = (text: string) => names.top.find((each) => each.text === text)?.name;
    const values = children.map(({ index, name, text, kind, opens }) => {
      const reference = { ...parent, path: [...(parent.path ?? []), index] };
      const shown = parent.top && !parent.path ? topName(name) : undefined;
      return {
        name: shown ?? (kind === "variable" ? names.shown(name, inScope) : name),
        text,
        opens,
        reference,
        place: kind === "inner" ? undefined : reference,
      };
    });
    // The bundle tells apart two locals of one name, and lists the hidden one first.
    const isHidden = ({ name }: Value, index: number) =>
      inScope && values.findLastIndex((other) => other.name === name) > index;
    return {
      values: values.filter((value, index) => !isHidden(value, index)),
      next: next === undefined ? undefined : { from: next, left: total - next },
    };
  }
}
