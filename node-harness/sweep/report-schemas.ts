// As much of the stored reports' shape as the judges rely on.

import type { SchemaObject } from "ajv";
import { DIFICULTADES } from "../../runtime/host/contract/types.ts";
import { count, flag, list, number, orNull, record, size, text } from "../json/schema-parts.ts";

type Keys = Record<string, SchemaObject>;

const match = record({ puntaje: number, cuadros: number, segundos: number, huella: text });
const script = record({ operaciones: count, valores: orNull(text) });
const entry = { indice: count, juego: text, ok: flag, fallos: list(text) };
const run = { ...entry, dificultad: { enum: DIFICULTADES }, semilla: count };
const measures = record({ ms: number, scriptMs: number, scriptMaxMs: number, piezas: number });

const report = (opciones: Keys, lists: Keys) =>
  record(
    {
      formato: { const: 1 },
      interrumpido: flag,
      plan: record({
        total: count,
        juegos: list(record({ nombre: text })),
        opciones: record(opciones),
      }),
      ...lists,
    },
    { fragmento: record({ parte: size, de: size }) },
  );

const botRun = record(
  { ...run, partida: match, medidas: measures, aprobadas: number, avisos: list(text) },
  { red: record({ retrocesos: count, diferencias: count, esperas: number }) },
);
const check = record({ ...entry, tipo: text, nombre: text, detalle: text });

const search = record({
  ...run,
  victoria: orNull(record({ grabacion: text, partida: match, jugadas: count, tras: count })),
  fallos: list(record({ texto: text, grabacion: text })),
  sospechas: list(record({ mensaje: text, grabacion: text }, { lugar: orNull(list(number)) })),
  cuadros: count,
  ms: number,
  mejorPuntaje: record({ puntaje: number }),
  cobertura: record({ lineas: count, alcanzadas: count }),
  sinAlcanzar: record({
    lineas: list(record({ archivo: text, lineas: list(size) })),
    piezas: list(record({ nombre: text, x: number, y: number })),
  }),
  pagina: text,
});

const comparison = record(
  { ...run, motores: { type: "object", minProperties: 1, additionalProperties: match } },
  { guiones: { type: "object", additionalProperties: script } },
);

export const REPORT_SCHEMAS = {
  probar: report({}, { corridas: list(botRun), comprobaciones: list(check) }),
  explorar: report({}, { corridas: list(search) }),
  determinismo: report({ motores: list(text) }, { corridas: list(comparison) }),
};
