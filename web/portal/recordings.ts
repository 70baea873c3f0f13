// Opening a recording, from the file dialog or by dropping it on the page.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import { NEWEST_RECORDING_FORMAT, recordingLimit } from "../../runtime/host/contract/recording.ts";
import { matchLink } from "../match/link.ts";
import { fetchBundle } from "../player/fetch-game.ts";
import { problem } from "../site/problem.ts";
import { findGame } from "../site/site.ts";
import { h } from "../ui/dom.ts";

/** Finds which game a file is a recording of. The core judges the rest of it. */
export async function readRecording(
  file: File,
  catalogue: Catalogo,
): Promise<{ game: string; text: string }> {
  const named = { archivo: file.name };
  const checkSize = (most: number) => {
    if (file.size > most)
      throw problem("DEMASIADO_GRANDE", "archivo-grande", { ...named, mib: most / 2 ** 20 });
  };
  checkSize(limit("recording_bytes"));
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  checkSize(recordingLimit(text));
  const { keys: data, isWhole } = outlineOf(text);
  if (!isWhole) {
    throw problem(
      "GRABACION_ILEGIBLE",
      text.trim() ? "archivo-no-es-json" : "archivo-vacio",
      named,
    );
  }
  if (Number(data.formato) > NEWEST_RECORDING_FORMAT)
    throw problem("FORMATO_NUEVO", "archivo-nuevo", named);
  if (Number(data.reglas) > NEWEST_EDITION) throw problem("REGLAS_NUEVAS", "archivo-nuevo", named);
  const { nombre, identidad } = Object(data.juego);
  if (data.tipo !== "grabacion" || typeof nombre !== "string")
    throw problem("GRABACION_ILEGIBLE", "archivo-no-es-grabacion", named);
  // A game keeps its identity when its folder is renamed.
  const versions = [...catalogue.juegos, ...(catalogue.anteriores ?? [])];
  const same = versions.filter((entry) => entry.identidad === identidad);
  const game =
    same.find((entry) => entry.nombre === nombre) ?? same[0] ?? findGame(catalogue, nombre);
  return { game: game.nombre, text };
}

/** Throws what the engine has against a recording, while the match that is open goes on. */
export async function tryRecording(juego: string, grabacion: string): Promise<void> {
  const link = matchLink();
  try {
    await link.call("open", (await fetchBundle({ juego, grabacion })).bundle);
    await link.call("start", { grabacion }, false);
  } finally {
    link.close();
  }
}

export function acceptFiles(opener: HTMLElement, onFile: (file: File) => void): void {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) onFile(file);
    // So that choosing the same file again counts as a change.
    picker.value = "";
  });
  opener.after(picker);
  opener.hidden = false;
  opener.addEventListener("click", () => picker.click());

  const { classList } = document.body;
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  document.addEventListener("dragleave", () => classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    classList.remove("dropping");
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
