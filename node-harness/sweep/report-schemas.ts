// As much of the stored reports' shape as the judges rely on.

import type { SchemaObject } from "ajv";
import { DIFICULTADES } from "../../runtime/host/contract/types.ts";

type Shape = Record<string, SchemaObject>;

const text = { type: "string" };
const number = { type: "number" };
const boolean = { type: "boolean" };
const from = (minimum: number) => ({ type: "integer", minimum });
const listOf = (items: SchemaObject) => ({ type: "array", items });
const object = (required: Shape, optional: Shape = {}) => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const match = object({ puntaje: number, cuadros: number, segundos: number, huella: text });
const script = object({ operaciones: from(0), valores: { ...text, nullable: true } });
const entry = { indice: from(0), juego: text, ok: boolean, fallos: listOf(text) };
const run = { ...entry, dificultad: { enum: DIFICULTADES }, semilla: from(0) };
const measures = object({ ms: number, scriptMs: number, scriptMaxMs: number, piezas: number });

const report = (opciones: Shape, lists: Shape) =>
  object(
    {
      formato: { const: 1 },
      interrumpido: boolean,
      plan: object({
        total: from(0),
        juegos: listOf(object({ nombre: text })),
        opciones: object(opciones),
      }),
      ...lists,
    },
    { fragmento: object({ parte: from(1), de: from(1) }) },
  );

export const REPORT_SCHEMAS = {
  probar: report(
    {},
    {
      corridas: listOf(
        object(
          {
            ...run,
            partida: match,
            medidas: measures,
            aprobadas: number,
            avisos: listOf(text),
          },
          { red: object({ retrocesos: from(0), diferencias: from(0), esperas: number }) },
        ),
      ),
      comprobaciones: listOf(object({ ...entry, tipo: text, nombre: text, detalle: text })),
    },
  ),
  explorar: report(
    {},
    {
      corridas: listOf(
        object({
          ...run,
          victoria: {
            ...object({ grabacion: text, partida: match, jugadas: from(0), tras: from(0) }),
            nullable: true,
          },
          fallos: listOf(object({ texto: text, grabacion: text })),
          sospechas: listOf(
            object(
              { mensaje: text, grabacion: text },
              { lugar: { ...listOf(number), nullable: true } },
            ),
          ),
          cuadros: from(0),
          ms: number,
          mejorPuntaje: object({ puntaje: number }),
          cobertura: object({ lineas: from(0), alcanzadas: from(0) }),
          sinAlcanzar: object({
            lineas: listOf(object({ archivo: text, lineas: listOf(from(1)) })),
            piezas: listOf(object({ nombre: text, x: number, y: number })),
          }),
          pagina: text,
        }),
      ),
    },
  ),
  determinismo: report(
    { motores: listOf(text) },
    {
      corridas: listOf(
        object(
          {
            ...run,
            motores: { type: "object", minProperties: 1, additionalProperties: match },
          },
          { guiones: { type: "object", additionalProperties: script } },
        ),
      ),
    },
  ),
};
