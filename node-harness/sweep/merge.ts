// Joins the reports of a sweep that was split with `--fragmento`.

import { isDeepStrictEqual } from "node:util";
import { explain } from "../../runtime/host/words/command.ts";
import type { Aspect } from "../../runtime/host/words/es/sweep.ts";
import { InputError } from "../errors/errors.ts";
import { MIB } from "../files/files.ts";
import { refuseAny } from "../files/problems.ts";
import { isRecord, readStored } from "../json/json.ts";
import { checkSchema } from "../json/schema.ts";
import { type Entry, type Fragment, type Header, jobsIn, type Report } from "./report.ts";
import { REPORT_SCHEMAS } from "./report-schemas.ts";

interface Part extends Fragment {
  file: string;
  report: Report;
  entries: Entry[];
}

const MISSING_SHOWN = 10;

function readPart(path: string): Part {
  const document = readStored(path, 400 * MIB);
  const { name: file, value } = document;
  const tipo = isRecord(value) ? value.tipo : undefined;
  if (tipo !== "probar" && tipo !== "determinismo" && tipo !== "explorar") {
    throw new InputError(explain("informe-ajeno", { archivo: file }));
  }
  refuseAny(checkSchema(REPORT_SCHEMAS[tipo], document).slice(0, 1), "ENTRADA_INVALIDA");
  const report = value as Report;
  const entries = [...report.corridas, ...(report.comprobaciones ?? [])];
  return { file, report, entries, ...(report.fragmento ?? { parte: 1, de: 1 }) };
}

function checkSameSweep(first: Part, other: Part): void {
  const aspects: [what: Aspect, of: (part: Part) => unknown][] = [
    ["comando", ({ report }) => report.tipo],
    ["fragmentos", ({ de }) => de],
    ["juegos", ({ report }) => report.plan.juegos],
    ["opciones", ({ report }) => [report.plan.opciones, report.plan.total]],
  ];
  const differing = aspects.find(([, of]) => !isDeepStrictEqual(of(first), of(other)));
  if (differing) {
    const why = explain("otro-barrido", {
      archivo: first.file,
      otro: other.file,
      aspecto: differing[0],
    });
    throw new InputError(why, "OTRO_BARRIDO");
  }
}

function checkComplete({ file, report, entries, parte, de }: Part): void {
  const { total } = report.plan;
  const own = entries.filter(({ indice }) => indice < total && indice % de === parte - 1);
  const sizes = [entries.length, new Set(own.map(({ indice }) => indice)).size];
  if (
    !report.interrumpido &&
    parte <= de &&
    sizes.every((size) => size === jobsIn(total, { parte, de }))
  )
    return;
  const motivo = report.interrumpido ? "fragmento-interrumpido" : "fragmento-incompleto";
  throw new InputError(explain(motivo, { archivo: file, parte, de }), "FRAGMENTO_INCOMPLETO");
}

export function mergeReports(files: string[]): { header: Header; entries: Entry[] } {
  const parts = files.map(readPart);
  const first = parts[0] as Part;
  const seen = new Map<number, Part>();
  for (const part of parts) {
    checkSameSweep(first, part);
    checkComplete(part);
    const twin = seen.get(part.parte);
    if (twin) {
      const why = explain("fragmento-repetido", {
        parte: part.parte,
        de: part.de,
        archivo: twin.file,
        otro: part.file,
      });
      throw new InputError(why, "FRAGMENTO_REPETIDO");
    }
    seen.set(part.parte, part);
  }
  const missing: string[] = [];
  for (let parte = 1; parte <= first.de && missing.length < MISSING_SHOWN; parte++) {
    if (!seen.has(parte)) missing.push(`${parte}/${first.de}`);
  }
  if (missing.length > 0) {
    const hayMas = first.de - seen.size > missing.length;
    throw new InputError(
      explain("faltan-fragmentos", { fragmentos: missing, hayMas }),
      "FALTA_FRAGMENTO",
    );
  }
  const { formato, tipo, plan } = first.report;
  const entries = parts.flatMap((part) => part.entries).sort((a, b) => a.indice - b.indice);
  return { header: { formato, tipo, plan, interrumpido: false }, entries };
}
