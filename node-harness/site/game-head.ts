// What a page with one game says of it to tabs, search engines and link previews, which run no script.

import { translated } from "../../runtime/host/contract/presentation.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { type Markup, markup } from "../markup/markup.ts";
import { resourceAddress } from "./layout.ts";
import type { SiteFiles } from "./output-folder.ts";

const ICON_FILE = "icono.svg";
const COLOURS_FILE = "colores.css";

/** Link previews take no SVG. */
export function previewPicture({ manifiesto, recursos }: Paquete): string | undefined {
  return [manifiesto.portada, manifiesto.icono].find(
    (file) => file && recursos.includes(file) && !/\.svg$/i.test(file),
  );
}

const meta = (kind: string, name: string, content?: string) =>
  content && markup`\n    <meta ${kind}="${name}" content="${content}">`;

/** `address` is where the site will be, since most previews want whole addresses. */
function headOf(game: Paquete, address?: URL): Markup {
  const { idioma } = game.manifiesto;
  const { titulo, descripcion } = translated(game.manifiesto, idioma ? [idioma] : []);
  const file = previewPicture(game);
  const relative = file && resourceAddress(game.nombre, file);
  const picture = relative && address ? new URL(relative, address).href : relative;
  return markup`<title>${titulo}</title>${[
    meta("name", "description", descripcion),
    meta("property", "og:type", "website"),
    meta("property", "og:title", titulo),
    meta("property", "og:description", descripcion),
    meta("property", "og:url", address?.href),
    meta("property", "og:image", picture),
    meta("name", "twitter:card", picture ? "summary_large_image" : "summary"),
  ]}`;
}

function withHead(page: Buffer, head: Markup): Buffer {
  const text = page.toString().replace(/\s*<meta name="description"[^>]*>/, "");
  return Buffer.from(text.replace(/<title>.*<\/title>/, () => head.source));
}

/** The portal's page, when it has only this game. */
export function portalPage(page: Buffer, game: Paquete, address?: URL): Buffer {
  return withHead(page, headOf(game, address));
}

/** For a game with no picture of its own: its initial. */
function letterIcon({ manifiesto: { titulo, pagina } }: Paquete): Buffer {
  const [initial] = new Intl.Segmenter().segment(titulo.trim().toUpperCase());
  return Buffer.from(
    markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#20242c" stroke="${pagina?.colores?.acento ?? "none"}" stroke-width="4"/><text x="16" y="23" font-family="sans-serif" font-size="20" font-weight="700" text-anchor="middle" fill="#fff">${initial?.segment}</text></svg>\n`
      .source,
  );
}

/** The `index.html` of a solo export, after the files that only it needs. */
export function soloPage(page: Buffer, game: Paquete, address?: URL): SiteFiles {
  const { icono, portada, pagina, idioma, traducciones } = game.manifiesto;
  const files: SiteFiles = new Map();
  const own = [icono, portada].find((file) => file && game.recursos.includes(file));
  if (!own) files.set(ICON_FILE, letterIcon(game));
  const icon = own ? resourceAddress(game.nombre, own) : ICON_FILE;
  const ground = pagina?.colores?.fondo;
  // The policy allows no inline style, and the colour must be there before any script is.
  if (ground) files.set(COLOURS_FILE, Buffer.from(`html.solo { background: ${ground} }\n`));
  const head = markup`${headOf(game, address)}${meta("name", "theme-color", ground)}
    <link rel="icon" href="${icon}">
    <link rel="apple-touch-icon" href="${icon}">${ground && markup`\n    <link rel="stylesheet" href="${COLOURS_FILE}">`}`;
  const [first = ""] = Object.keys(traducciones?.titulo ?? traducciones?.descripcion ?? {});
  const text = withHead(page, head)
    .toString()
    .replace('lang="en"', `lang="${idioma ?? first}"`);
  return files.set("index.html", Buffer.from(text));
}
