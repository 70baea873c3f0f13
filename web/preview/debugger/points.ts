// The author's breakpoints and log lines. They outlast a save, and a reload of the tab.

export interface Point {
  file: string;
  line: number;
  condition: string;
  /** With an expression here it is a log line, and stops nothing. */
  shown: string;
}

/** Where a line of one text is in the next. One that was rewritten stays about where it was. */
export function movedLine(line: number, before: string, after: string): number {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shortest = Math.min(old.length, now.length);
  let head = 0;
  while (head < shortest && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  if (line <= head) return line;
  if (line > old.length - tail) return line + now.length - old.length;
  const alike = (lines: string[]) =>
    [...lines.keys()].filter(
      (at) => at >= head && at < lines.length - tail && lines[at]?.trim() === old[line - 1]?.trim(),
    );
  const found = alike(now)[alike(old).indexOf(line - 1)];
  return found === undefined ? Math.max(1, Math.min(line, now.length - tail)) : found + 1;
}

export class Points {
  all: Point[] = [];
  readonly #key: string;

  constructor(game: string) {
    this.#key = `greengames:puntos:${game}`;
    try {
      const { formato, puntos } = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
      if (formato === 1) this.all = puntos;
    } catch {
      // A browser may refuse its storage. They then last as long as the page.
    }
  }

  at(file: string, line: number): Point | undefined {
    return this.all.find((point) => point.file === file && point.line === line);
  }

  add(file: string, line: number): void {
    this.all.push({ file, line, condition: "", shown: "" });
  }

  remove(point: Point): void {
    this.all = this.all.filter((other) => other !== point);
  }

  /** Follows the edits from one version of the files to the next. */
  move(before: Record<string, string>, after: Record<string, string>): void {
    for (const point of this.all) {
      const [old, now] = [before[point.file], after[point.file]];
      if (old !== undefined && now !== undefined) point.line = movedLine(point.line, old, now);
    }
    this.keep();
  }

  keep(): void {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ formato: 1, puntos: this.all }));
    } catch {
      // As above.
    }
  }
}
