// The games of templates/, which are whole games that run where they are.

import { randomUUID } from "node:crypto";
import path from "node:path";
import { words } from "../../runtime/host/words/command.ts";
import { readBytes, readText } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import { listFiles } from "../manifest/resources.ts";
import { SCHEMA_FILE } from "./editor-files.ts";
import type { NewFiles } from "./new-files.ts";

export const TEMPLATES = ["rejilla", "plataformas", "accion"] as const;
export type Template = (typeof TEMPLATES)[number];

/** `mi-juego` gives "Mi juego". */
export function titleOf(folder: string): string {
  const name = path
    .basename(folder)
    .normalize("NFC")
    .replace(/[-_\s]+/g, " ")
    .trim();
  return name.replace(/^./u, (first) => first.toUpperCase()) || words().create.untitled;
}

export function templateFiles(template: Template, title: string): NewFiles {
  const source = (name: string) => packagePath("templates", template, name);
  const files: NewFiles = new Map(
    listFiles(source(".")).map((name) => [name, readBytes(source(name))]),
  );
  // Edited as text, to keep its layout.
  const manifest = readText(source(MANIFEST_FILE))
    .replace(/("\$schema": )".*"/, `$1"./${SCHEMA_FILE}"`)
    .replace(/( *)"titulo": (".*"|\{[^}]*\})/, (_, indent: string) =>
      [`"id": "${randomUUID()}",`, `"titulo": ${JSON.stringify(title)}`]
        .map((line) => indent + line)
        .join("\n"),
    );
  return files.set(MANIFEST_FILE, manifest);
}
