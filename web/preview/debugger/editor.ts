// The source, in CodeMirror: its breakpoints, the line that is about to run, and values on hover.

import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  hoverTooltip,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "../../ui/dom.ts";

export interface Marks {
  /** By line, the class of each point. */
  points: [line: number, kind: string][];
  /** `isCaller` if it waits for a call that it made. */
  current?: { line: number; column: number; isCaller: boolean };
}

export interface EditorUser {
  label: string;
  onLineNumber(line: number): void;
  /** Undefined if it has none. */
  textOf(expression: string): Promise<string | undefined>;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.self, tags.bool, tags.null], color: "#c9a2ff" },
  { tag: [tags.string, tags.special(tags.string), tags.regexp], color: "var(--accent)" },
  { tag: tags.number, color: "var(--gold)" },
  { tag: [tags.typeName, tags.className], color: "var(--sky)" },
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "13px", background: "var(--deep)" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-gutters": { border: "0", background: "var(--deep)", color: "var(--dim)" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "44px", padding: "0 10px", cursor: "pointer" },
    ".cm-lineNumbers .cm-gutterElement:hover": { color: "var(--ink)" },
    ".cm-lineNumbers .point": { borderRadius: "0 10px 10px 0", color: "var(--deep)" },
    ".cm-lineNumbers .stops": { background: "var(--danger)" },
    ".cm-lineNumbers .conditional": { background: "var(--gold)" },
    ".cm-lineNumbers .logs": { background: "var(--sky)" },
    ".cm-lineNumbers .wrong": { background: "var(--dim)" },
    ".current": { background: "#ffc94a2b" },
    ".caller": { background: "#56c7f226" },
    ".here": { boxShadow: "-2px 0 var(--gold)" },
    ".cm-tooltip": {
      maxWidth: "60ch",
      padding: "2px 8px",
      border: "0",
      borderRadius: "6px",
      background: "var(--raised)",
    },
  },
  { dark: true },
);

class PointMarker extends GutterMarker {
  constructor(kind: string) {
    super();
    this.elementClass = `point ${kind}`;
  }
}

const setMarks = StateEffect.define<Marks>();
const marksField = StateField.define<Marks>({
  create: () => ({ points: [] }),
  update: (marks, { effects }) => effects.findLast((effect) => effect.is(setMarks))?.value ?? marks,
});

const lineAt = ({ doc }: EditorState, line: number) =>
  doc.line(Math.max(1, Math.min(line, doc.lines)));

const pointClasses = gutterLineClass.compute([marksField], (state) =>
  RangeSet.of(
    state
      .field(marksField)
      .points.map(([line, kind]) => new PointMarker(kind).range(lineAt(state, line).from)),
    true,
  ),
);

const currentLine = EditorView.decorations.compute([marksField], (state) => {
  const { current } = state.field(marksField);
  if (!current) return Decoration.none;
  const { from, to } = lineAt(state, current.line);
  const at = from + current.column - 1;
  const ranges = [Decoration.line({ class: current.isCaller ? "caller" : "current" }).range(from)];
  if (at < to) ranges.push(Decoration.mark({ class: "here" }).range(at, at + 1));
  return Decoration.set(ranges, true);
});

/** A name under the pointer, with the names that lead to it. */
const CHAIN = /[\p{ID_Start}$_][\p{ID_Continue}$]*(?:\??\.#?[\p{ID_Continue}$]+)*$/u;

function valuesOnHover(user: EditorUser) {
  return hoverTooltip(async ({ state }, position) => {
    const word = state.wordAt(position);
    const chain = word && CHAIN.exec(state.sliceDoc(state.doc.lineAt(position).from, word.to))?.[0];
    const value = chain && (await user.textOf(chain));
    if (!word || !value) return null;
    return {
      pos: word.from,
      end: word.to,
      above: true,
      create: () => ({ dom: h("div", {}, value) }),
    };
  });
}

export class Editor {
  readonly element = h("div", { class: "source" });
  readonly #view: EditorView;
  readonly #user: EditorUser;
  #text: string | undefined;

  constructor(user: EditorUser) {
    this.#user = user;
    // In a shadow root CodeMirror adopts its styles, which the page's policy allows.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  /** With `reveal`, it brings that line into view. */
  show(text: string, marks: Marks, reveal?: number): void {
    if (text !== this.#text) this.#view.setState(this.#stateOf(text));
    this.#text = text;

    this.#view.dispatch({ effects: setMarks.of(marks) });
    if (reveal !== undefined) this.#reveal(reveal);
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** It scrolls only itself, and only if the line is not well inside. */
  #reveal(line: number): void {
    const view = this.#view;
    view.requestMeasure({
      read: () => view.lineBlockAt(lineAt(view.state, line).from),
      write({ top, height }) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isInside = top >= scrollTop + height && top + 3 * height <= scrollTop + clientHeight;
        if (!isInside) view.scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }

  #stateOf(doc: string): EditorState {
    const user = this.#user;
    const click = ({ state }: EditorView, { from }: { from: number }) => {
      user.onLineNumber(state.doc.lineAt(from).number);
      return true;
    };
    const extensions = [
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ "aria-label": user.label, tabindex: "0" }),
      lineNumbers({ domEventHandlers: { click } }),
      javascript({ typescript: true }),
      syntaxHighlighting(COLOURS),
      THEME,
      marksField,
      pointClasses,
      currentLine,
      valuesOnHover(user),
    ];
    return EditorState.create({ doc, extensions });
  }
}
