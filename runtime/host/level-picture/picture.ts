import type { Level, Report } from "../contract/levels.ts";
import type { PictureWords } from "../words/library.ts";
import { words } from "../words/library.ts";
import { isometricView } from "./isometric-view.ts";
import { sideView } from "./side-view.ts";
import { COLOUR, dot, type Marks, round, tag } from "./svg.ts";

/** Pixels. */
const SIDE_VIEW_CELL = 12;
const ISOMETRIC_WIDTH = 820;
const LEGEND_HEIGHT = 34;

function legendOf(
  level: Level,
  { reached, traps }: Marks,
  words: PictureWords,
): [string, string][] {
  const { layers } = words;
  const entries: [string | undefined | false, string][] = [
    [layers[level.mecanica][0], COLOUR.layers[0]],
    [layers[level.mecanica][1], COLOUR.layers[1]],
    [level.mecanica !== "ninguna" && words.toggle, COLOUR.toggle],
    [level.plataformas.length > 0 && words.platform, COLOUR.platform],
    [(level.fondo === 1 || level.obstaculos.length > 0) && words.hazard, COLOUR.hazard],
    [traps.length > 0 ? words.goalAndTraps : words.goal, COLOUR.goal],
    [reached.length > 0 && words.reached, COLOUR.hero],
  ];
  return entries.filter((entry): entry is [string, string] => Boolean(entry[0]));
}

/**
 * An SVG of a level that the validator has read, with its witness played in a loop: from the side
 * for a depth of 1, otherwise isometric. For a level with no witness it shows how far the hero gets.
 */
export function levelPicture(level: Level, report: Report, labels = words().picture): string {
  const marks: Marks = {
    path: report.testigo ?? report.avance ?? level.testigo ?? [],
    reached: report.alcanzadas ?? [],
    traps: report.bloqueos?.celdas ?? [],
  };
  const view = (level.fondo === 1 ? sideView : isometricView)(level, marks);
  const scale = round(level.fondo === 1 ? SIDE_VIEW_CELL : ISOMETRIC_WIDTH / view.width);
  const height = Math.ceil(view.height * scale) + LEGEND_HEIGHT;

  let x = 16;
  let legend = "";
  for (const [label, colour] of legendOf(level, marks, labels)) {
    const y = height - LEGEND_HEIGHT / 2;
    legend +=
      dot([x, y], 5, colour) + tag("text", { x: x + 11, y: y + 5, fill: COLOUR.text }, label);
    x += 40 + 8 * label.length;
  }
  const width = Math.ceil(Math.max(view.width * scale, x));
  const content = [
    tag("title", {}, labels.title(report.veredicto, `${level.ancho}×${level.alto}×${level.fondo}`)),
    tag("rect", { width, height, fill: COLOUR.ground }),
    tag("g", { transform: `scale(${scale})` }, view.body),
    tag("g", { "font-family": "sans-serif", "font-size": 14 }, legend),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
  };
  return `${tag("svg", { ...root, width, height }, content.join("\n"))}\n`;
}
