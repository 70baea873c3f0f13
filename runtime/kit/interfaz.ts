// `greengames/interfaz`: lays pieces out in rows and columns.

import { type Box, boxOf, downFor } from "./boxes.ts";
import { check, checkOptions, type Kind, NUMBER, OBJECT, oneOf } from "./checks.ts";

/** Side: start (left or top), centre and end. */
export type Lado = "inicio" | "centro" | "fin";

/** Layout: sizes are in the units of the piece's space. */
export interface Disposicion {
  /** Gap: the room between children. Default: 8 on `pantalla`, 0.2 in `mundo`. */
  separacion?: number;
  /**
   * Padding: the room around them, or that across and down. Default: that same size, or 0 with no
   * piece given.
   */
  margen?: number | Punto;
  /** Align: where each child goes across the line. Default `"centro"`. */
  alinear?: Lado;
  /** Justify: where they go along it, with room to spare. `"extremos"` spreads them from end to end. */
  repartir?: Lado | "extremos";
}

/** Line options: those of a row or a column that draws nothing of its own. */
export type OpcionesDeLinea = OpcionesComunes & Partial<Pick<Tamano, "ancho" | "alto">>;

interface Layout extends Required<Disposicion> {
  margen: Punto;
  isRow: boolean;
  /** The least size. */
  ancho: number;
  alto: number;
  /** All that its last arrangement depended on. */
  measures: number[];
}

const SHARE = { inicio: 0, centro: 0.5, fin: 1, extremos: 0.5 };

const PADDING: Kind = [
  "un numero o (a number or) { x, y }",
  (value) => {
    const { x, y } = typeof value === "number" ? { x: value, y: value } : Object(value);
    return Number.isFinite(x) && Number.isFinite(y);
  },
];

const layouts = new WeakMap<Pieza, Layout>();

const hasLetters = (piece: Pieza): piece is Boton =>
  piece.forma === "boton" && (piece as Boton).texto !== "";

/** Makes room for a button's own letters, right of the `taken` width that has its children. */
function fitLetters(button: Boton, { ancho, alto, margen }: Layout, taken: number, high: number) {
  // With no width, they do not wrap. They are drawn half their size from an edge.
  button.ancho = 0;
  const letters = button.medir();
  const edge = Math.max(button.tamano / 2, taken > 0 ? 0 : margen.x);
  button.ancho = Math.max(ancho, Math.max(taken, edge) + letters.ancho + edge);
  button.alto = Math.max(alto, high, letters.alto + 2 * margen.y);
  if (taken > 0)
    button.alineacion = button.ancho - letters.ancho >= 2 * taken ? "centro" : "derecha";
}

function place(parent: Pieza, layout: Layout, children: Pieza[], boxes: Box[]): void {
  const { isRow, separacion, margen, alinear, repartir } = layout;
  const along = (box: Pick<Box, "width" | "height">) => (isRow ? box.width : box.height);
  const across = (box: Pick<Box, "width" | "height">) => (isRow ? box.height : box.width);
  const gaps = Math.max(0, boxes.length - 1);
  const length = boxes.reduce((sum, box) => sum + along(box), gaps * separacion);
  const breadth = Math.max(0, ...boxes.map(across));
  const [width, height] = isRow ? [length, breadth] : [breadth, length];

  const isLettered = hasLetters(parent);
  if (isLettered) {
    const taken = boxes.length > 0 ? margen.x + width + separacion : 0;
    fitLetters(parent, layout, taken, height + 2 * margen.y);
  } else {
    parent.ancho = Math.max(layout.ancho, width + 2 * margen.x);
    parent.alto = Math.max(layout.alto, height + 2 * margen.y);
  }
  const frame = boxOf(parent);
  const room = {
    width: isLettered ? width : frame.width - 2 * margen.x,
    height: frame.height - 2 * margen.y,
  };

  const spare = along(room) - length;
  const spreads = repartir === "extremos" && gaps > 0;
  const down = downFor(parent);
  let ahead = spreads ? 0 : spare * SHARE[repartir];
  for (const [index, box] of boxes.entries()) {
    const aside = (across(room) - across(box)) * SHARE[alinear];
    children[index].x = margen.x - frame.left + (isRow ? ahead : aside) + box.left;
    children[index].y = (margen.y - frame.top + (isRow ? aside : ahead) + box.top) * down;
    ahead += along(box) + separacion + (spreads ? spare / gaps : 0);
  }
}

/**
 * Arrange: lays out a row or a column now, with those inside it. That happens by itself at the end
 * of each frame, so call it only to read a size or a place sooner.
 */
export function acomodar(pieza: Pieza): void {
  const layout = layouts.get(pieza);
  if (!layout) return;
  const children = pieza.hijas.filter((child) => child.visible);
  for (const child of children) acomodar(child);
  const boxes = children.map(boxOf);
  const measures = [pieza.anclaX, pieza.anclaY];
  if (hasLetters(pieza)) measures.push(pieza.texto.length, ...Object.values(pieza.medir()));
  for (const [index, { width, height, left, top }] of boxes.entries()) {
    measures.push(children[index].id, width, height, left, top);
  }
  // While nothing changes size, a child may be moved, as by a tween, and is left alone.
  const before = layout.measures;
  if (measures.length === before.length && measures.every((one, at) => one === before[at])) return;
  layout.measures = measures;
  place(pieza, layout, children, boxes);
}

function line(isRow: boolean, base: Pieza | OpcionesDeLinea, options: Disposicion): Pieza {
  const call = isRow ? "fila" : "columna";
  check(call, "pieza", base, OBJECT);
  checkOptions(call, options, {
    separacion: NUMBER,
    margen: PADDING,
    alinear: oneOf("inicio", "centro", "fin"),
    repartir: oneOf("inicio", "centro", "fin", "extremos"),
  });
  const isPiece = "quitar" in base;
  if (isPiece) check(call, "pieza.forma", base.forma, oneOf("caja", "capsula", "boton"));
  const inWorld = (isPiece ? base : base.padre)?.espacio === "mundo";
  const piece = isPiece
    ? base
    : (inWorld ? mundo : pantalla).crear({ color: "", ancho: 0, alto: 0, ...base });
  const usual = inWorld ? 0.2 : 8;
  const { separacion = usual, margen = isPiece ? usual : 0 } = options;
  const { alinear = "centro", repartir = "centro" } = options;
  layouts.set(piece, {
    isRow,
    separacion,
    alinear,
    repartir,
    ancho: piece.ancho,
    alto: piece.alto,
    margen: typeof margen === "number" ? { x: margen, y: margen } : margen,
    measures: [],
  });

  // As a job, it comes after all that the frame's callbacks change. An outer line does its inner ones.
  function refresh(): void {
    if (!piece.existe) listener.cancelar();
    else if (piece.visible && !(piece.padre && layouts.has(piece.padre))) acomodar(piece);
  }
  const listener = juego.alCuadro(() => queueMicrotask(refresh));
  queueMicrotask(refresh);
  return piece;
}

/**
 * Row: keeps the visible children of a panel, a button or a box side by side, in creation order.
 * It grows from its present size to hold them. A button's own letters go to their right, so a child
 * is its icon.
 */
export function fila<P extends Pieza>(pieza: P, disposicion?: Disposicion): P;
/** A row that draws nothing of its own: on `pantalla`, or in the space of its `padre`. */
export function fila(opciones: OpcionesDeLinea, disposicion?: Disposicion): Pieza;
export function fila(base: Pieza | OpcionesDeLinea, disposicion: Disposicion = {}): Pieza {
  return line(true, base, disposicion);
}

/** Column: as `fila`, from top to bottom. */
export function columna<P extends Pieza>(pieza: P, disposicion?: Disposicion): P;
/** A column that draws nothing of its own. */
export function columna(opciones: OpcionesDeLinea, disposicion?: Disposicion): Pieza;
export function columna(base: Pieza | OpcionesDeLinea, disposicion: Disposicion = {}): Pieza {
  return line(false, base, disposicion);
}
