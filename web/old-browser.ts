// A Vite plugin. The pages' modules do not load in an old browser, so a classic script says why.

import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { pages as en } from "../runtime/host/words/en/pages.ts";
import { pages as es } from "../runtime/host/words/es/pages.ts";

const MESSAGES = { en: en.reasons["navegador-antiguo"](), es: es.reasons["navegador-antiguo"]() };

// Safari got constructed style sheets in the same version as WebAssembly's vectors.
const source = `(function (messages) {
  if (window.WebAssembly && document.adoptedStyleSheets) return;
  var asked = /[?&]idioma=(\\w\\w)/.exec(location.search);
  var alert = document.createElement("p");
  alert.className = "alert";
  alert.setAttribute("role", "alert");
  alert.textContent = messages[asked ? asked[1] : navigator.language.slice(0, 2)] || messages.en;
  document.body.textContent = "";
  document.body.appendChild(alert);
})(${JSON.stringify(MESSAGES)});
`;
const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
const fileName = `assets/old-browser-${hash}.js`;

export const oldBrowser: Plugin = {
  name: "old-browser",
  buildStart() {
    this.emitFile({ type: "asset", fileName, source });
  },
  transformIndexHtml(_, { path }) {
    const src = "../".repeat(path.split("/").length - 2) + fileName;
    return [{ tag: "script", attrs: { defer: true, src }, injectTo: "head" }];
  },
};
