// A report as one HTML file, in every language and with nothing to fetch.

import { hash } from "node:crypto";
import { words } from "../../runtime/host/words/command.ts";
import { LANGUAGES, type Language, spoken } from "../../runtime/host/words/language.ts";
import { type Content, Markup, markup } from "./markup.ts";

/** Shows the address's language, the browser's or English, and then the one that a button names. */
const SCRIPT = `const titleIn = (code) => [...document.querySelector("h1").children].find(({ lang }) => lang === code);
const show = (code) => { document.documentElement.lang = code; document.title = titleIn(code).textContent; };
const wanted = [new URLSearchParams(location.search).get("idioma") ?? "", ...navigator.languages, "en"];
show(wanted.map((tag) => tag.toLowerCase().split("-")[0]).find(titleIn));
addEventListener("click", ({ target }) => target.matches("nav button") && show(target.lang));`;

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash("sha256", SCRIPT, "base64")}'`;

const STYLE = markup`
html[lang="es"] [lang="en"]:not(button), html[lang="en"] [lang="es"]:not(button) { display: none; }
:root { color-scheme: dark; } h1 { margin: 0; }
body { position: relative; max-width: 960px; margin: 0 auto; padding: 40px 16px 64px; font: 15px/1.5 system-ui, sans-serif; }
nav { position: absolute; top: 4px; right: 6px; } nav button { padding: 6px 10px; border: 0; background: none; color: #93a4b8; font: inherit; text-decoration: underline; cursor: pointer; }`;

/** An element for each language, of which the page shows one. */
export const inEachLanguage = (element: string, content: (language: Language) => Content) =>
  LANGUAGES.map((code) => markup`<${element} lang="${code}">${content(code)}</${element}>`);

/** What tells a command's page from any other. */
export const generatorOf = (command: string) =>
  markup`<meta name="generator" content="greengames ${command}">`;

/** Without script, it shows its writer's language. */
export function reportPage(
  command: string,
  title: (language: Language) => string,
  style: Markup,
  body: Content,
): string {
  return markup`<!doctype html>
<html lang="${spoken()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${generatorOf(command)}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title(spoken())}</title>
<style>${STYLE}${style}</style>
</head>
<body>
<h1>${inEachLanguage("span", title)}</h1>
<script>${new Markup(SCRIPT)}</script>
<nav>${LANGUAGES.map((code) => markup`<button lang="${code}">${words(code).common.language}</button>`)}</nav>
${body}
</body>
</html>
`.source;
}
