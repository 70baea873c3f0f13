// What the schemas of the editors' formats are made of.

export const text = { type: "string" };
export const number = { type: "number" };
export const flag = { type: "boolean" };
export const integer = { type: "integer" };
export const count = { ...integer, minimum: 0 };
export const size = { ...integer, minimum: 1 };

export const list = (items: object, length?: number) => ({
  type: "array",
  items,
  ...(length && { minItems: length }),
});

export const orNull = (schema: object) => ({ ...schema, nullable: true });

/** One schema for several keys, which are separated by spaces. */
export const all = (names: string, schema: object) =>
  Object.fromEntries(names.split(" ").map((name) => [name, schema]));

export const record = (properties: Record<string, object>, required = "") => ({
  type: "object",
  properties,
  required: required.split(" ").filter(Boolean),
});
