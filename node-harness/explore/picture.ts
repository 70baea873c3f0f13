// The level as an SVG, with where the search went and the routes that it found.

import type { FormaDelNivel, MapaExplorado, Par } from "../../runtime/host/contract/exploration.ts";
import { type Markup, markup } from "../markup/markup.ts";

export interface Route {
  kind: "win" | "fault" | "suspicion";
  /** Drawn where it ends. */
  label: string;
  points: Par[];
}

/** A long level scrolls, rather than have squares smaller than this many pixels. */
const LEAST_SQUARE = 7;
const SIZE = { width: 928, height: 620, longest: 8000, margin: 16 };
const SHADES = 6;
/** Squares between two points of a route that only a jump can cover. */
const LEAP = 6;

function boundsOf(points: Par[]) {
  const along = (axis: 0 | 1) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])] as Par,
      [Infinity, -Infinity] as Par,
    );
  const [[left, right], [bottom, top]] = [along(0), along(1)];
  return { left, right, bottom, top };
}

export function picture(
  map: MapaExplorado,
  routes: Route[],
  untouched: Par[],
  title: string,
): Markup {
  const { lado, formas, visitas, espacio } = map;
  const visited = visitas.flatMap(([column, row]): Par[] => [
    [column * lado, row * lado],
    [(column + 1) * lado, (row + 1) * lado],
  ]);
  // Scenery, and ground without end, would dwarf the level.
  const near = boundsOf(visited);
  const reach = 200 * lado;
  const clamp = ([x, y]: Par): Par => [
    Math.min(Math.max(x, near.left - reach), near.right + reach),
    Math.min(Math.max(y, near.bottom - reach), near.top + reach),
  ];
  const bodies = formas.filter(({ papel }) => papel !== "adorno" || espacio === "pantalla");
  const { left, right, bottom, top } = boundsOf([
    ...visited,
    ...bodies.flatMap(({ puntos }) => puntos.map(clamp)),
  ]);
  const fitted = Math.min(SIZE.width / (right - left), SIZE.height / (top - bottom));
  const scale = Math.min(
    Math.max(fitted, LEAST_SQUARE / lado),
    SIZE.longest / Math.max(right - left, top - bottom),
  );
  const place = ([x, y]: Par): Par => [
    SIZE.margin + scale * (Math.min(Math.max(x, left - reach), right + reach) - left),
    SIZE.margin + scale * (espacio === "mundo" ? top - y : y - bottom),
  ];
  const [width, height] = [right - left, top - bottom].map((side) =>
    Math.ceil(side * scale + 2 * SIZE.margin),
  ) as Par;
  const list = (points: Par[]) =>
    points.map((point) => markup`${place(point)[0]},${place(point)[1]} `);

  function shape({ forma, papel, nombre, puntos }: FormaDelNivel): Markup {
    const name = nombre && markup`<title>${nombre}</title>`;
    if (forma === "linea")
      return markup`<polyline class="${papel}" points="${list(puntos)}">${name}</polyline>`;
    if (forma === "poligono")
      return markup`<polygon class="${papel}" points="${list(puntos)}">${name}</polygon>`;
    const [a, b, c] = puntos.map(place) as [Par, Par, Par];
    return markup`<circle class="${papel}" cx="${(a[0] + c[0]) / 2}" cy="${(a[1] + c[1]) / 2}" r="${Math.hypot(a[0] - b[0], a[1] - b[1]) / 2}">${name}</circle>`;
  }

  const busiest = Math.log(1 + visitas.reduce((most, [, , times]) => Math.max(most, times), 1));
  const shades: Markup[][] = Array.from({ length: SHADES }, () => []);
  for (const [column, row, times] of visitas) {
    const [x, y] = place([column * lado, (espacio === "mundo" ? row + 1 : row) * lado]);
    const side = lado * scale;
    const shade = Math.min(SHADES - 1, Math.floor((SHADES * Math.log(times)) / busiest));
    shades[shade]?.push(markup`M${x} ${y}h${side}v${side}h${-side}z`);
  }

  function line({ kind, label, points }: Route): Markup | false {
    const end = points.at(-1);
    if (!end) return false;
    const steps = points.map((point, index) => {
      const before = points[index - 1];
      const isJoined =
        before && Math.hypot(point[0] - before[0], point[1] - before[1]) < LEAP * lado;
      return markup`${isJoined ? "L" : "M"}${list([point])}`;
    });
    const [x, y] = place([
      Math.min(Math.max(end[0], left), right),
      Math.min(Math.max(end[1], bottom), top),
    ]);
    return markup`<g class="route ${kind}"><path d="${steps}"/><circle cx="${x}" cy="${y}" r="10"/><text x="${x}" y="${y + 4}">${label}</text></g>`;
  }

  const fits = width <= SIZE.width + 2 * SIZE.margin + 1;
  const [scenery, solid] = [
    formas.filter(({ papel }) => papel === "adorno"),
    formas.filter(({ papel }) => papel !== "adorno"),
  ];
  return markup`<svg class="${fits && "fits"}" role="img" aria-label="${title}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${scenery.map(shape)}
${shades.map((squares, shade) => markup`<path class="visited" opacity="${String((0.12 + 0.09 * shade).toFixed(2))}" d="${squares}"/>`)}
${solid.map(shape)}
${untouched.map(place).map(([x, y]) => markup`<circle class="untouched" cx="${x}" cy="${y}" r="${Math.max(7, 0.8 * lado * scale)}"/>`)}
${routes.map(line)}</svg>`;
}
