// JSON schemas that know the type of what fits them, so that a format is described once.

import type { SchemaObject } from "ajv";

declare const FITS: unique symbol;

export interface Schema<Value> extends SchemaObject {
  /** Only for the compiler. */
  [FITS]?: Value;
}

export type Fitting<Given> = Given extends Schema<infer Value> ? Value : never;

type Keys = Record<string, SchemaObject>;
type Members<Given> = { [Key in keyof Given]: Fitting<Given[Key]> };
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

export const text: Schema<string> = { type: "string" };
export const number: Schema<number> = { type: "number" };
export const flag: Schema<boolean> = { type: "boolean" };
export const integer: Schema<number> = { type: "integer" };
export const count: Schema<number> = { ...integer, minimum: 0 };
export const size: Schema<number> = { ...integer, minimum: 1 };

/** Anything fits it. */
export const unchecked = <Value>(): Schema<Value> => ({});

export const list = <Item>(items: Schema<Item>): Schema<Item[]> => ({ type: "array", items });

export const orNull = <Value>(schema: Schema<Value>): Schema<Value | null> => ({
  ...schema,
  nullable: true,
});

/** One of the root's `definitions`. */
export const defined = <Value>(name: string): Schema<Value> => ({ $ref: `#/definitions/${name}` });

/** One schema for several keys, which are separated by spaces. */
export const all = <Names extends string, Value>(names: Names, schema: Schema<Value>) =>
  Object.fromEntries(names.split(" ").map((name) => [name, schema])) as Record<
    Words<Names>,
    Schema<Value>
  >;

/** Other keys are allowed. */
export function record<Required extends Keys, Optional extends Keys = Record<never, never>>(
  required: Required,
  optional?: Optional,
): Schema<Members<Required> & Partial<Members<Optional>>> {
  return {
    type: "object",
    properties: { ...required, ...optional },
    required: Object.keys(required),
  };
}
