// Builds the pages once, into dist/web. `greengames ver` serves that folder and `exportar` copies it.

import { join } from "node:path";
import { defineConfig } from "vite";
import { CONTENT_SECURITY_POLICY } from "../runtime/host/contract/page-policy.ts";
import { oldBrowser } from "./old-browser.ts";

const root = import.meta.dirname;
const ENTRIES = ["index.html", "workshop/index.html", "marco.html", "solo.html", "embed/embed.ts"];

export default defineConfig({
  root,
  // Relative addresses, so that a site works under any sub-path.
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  plugins: [
    {
      // The renderer never asks for them, yet every export would carry them.
      name: "without-pixi-extensions",
      load: (id) => (/pixi\.js.*[\\/](browser|webworker)All\.mjs$/.test(id) ? "" : null),
    },
    {
      name: "content-security-policy",
      transformIndexHtml: () => [
        {
          tag: "meta",
          attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY },
        },
      ],
    },
    oldBrowser,
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    license: { fileName: "licencias.txt" },
    rolldownOptions: {
      input: ENTRIES.map((file) => join(root, file)),
      checks: { pluginTimings: false },
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) =>
          name === "embed" ? "greengames.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
