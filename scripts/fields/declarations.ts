// The TypeScript: what authors see of the fields, and what a scene holds of them.

import type { Field, Owner, Section, Table } from "../../schemas/fields/field.ts";
import { type Entry, entriesOf } from "./entries.ts";

const ALIGNMENT = '"izquierda" | "centro" | "derecha"';
const BLEND = '"normal" | "suma" | "multiplica" | "luz"';

const TYPES: Record<Field["type"], { api: string; scene: string }> = {
  number: { api: "number", scene: "number" },
  flag: { api: "boolean", scene: "boolean" },
  text: { api: "string", scene: "string" },
  color: { api: "Color", scene: "string" },
  alignment: { api: ALIGNMENT, scene: ALIGNMENT },
  phrase: { api: "Frase", scene: "string" },
  blend: { api: BLEND, scene: BLEND },
  seats: { api: "readonly number[]", scene: "number[]" },
  texts: { api: "readonly string[]", scene: "string[]" },
  colors: { api: "readonly Color[]", scene: "string[]" },
};

/** Which pieces have a group, where not all do. */
const HOLDERS: Partial<Record<Section["group"], string>> = {
  physics: "With a body.",
  letters: "For `texto` and `boton`.",
  button: "For `boton`.",
  grid: "For `rejilla`.",
};

const LINE_WIDTH = 100;

function comment(sentences: (string | false | undefined)[], indent = ""): string {
  const text = sentences.filter(Boolean).join(" ");
  if (text === "") return "";
  const line = `${indent}/** ${text} */`;
  if (line.length <= LINE_WIDTH) return `${line}\n`;
  const lines = text.match(/\S.{0,94}(?= |$)/g) ?? [];
  return `${indent}/**\n${lines.map((part) => `${indent} * ${part}\n`).join("")}${indent} */\n`;
}

function shown(value: number | boolean | string): string {
  if (typeof value === "string") return `\`"${value}"\``;
  return typeof value === "number" ? value.toLocaleString("en") : String(value);
}

function hover(field: Field): string {
  const hasDefault = "default" in field && field.default !== "" && !field.required;
  const usually = field.usually ?? (hasDefault && shown(field.default));
  const range = field.type === "number" && field.range;
  return comment(
    [
      field.doc,
      range &&
        `${range.whole ? "Whole, from" : "From"} ${shown(range.min)} to ${shown(range.max)}.`,
      usually && `Default: ${usually}.`,
    ],
    "  ",
  );
}

function apiInterface(section: Section, name: string, asOptions: boolean): string {
  const members = Object.values(section.fields).map((field) => {
    const mark = asOptions && !field.required ? "?" : "";
    if (field.type === "phrase") {
      return `${hover(field)}  get ${field.name}(): string;\n  set ${field.name}(frase: Frase);\n`;
    }
    return `${hover(field)}  ${field.name}${mark}: ${TYPES[field.type].api};\n`;
  });
  const doc = (asOptions || !section.options) && section.doc;
  return `\n${comment([doc])}interface ${name} {\n${members.join("")}}\n`;
}

export function apiDeclarations(owners: Owner[]): string {
  const sections = owners.flatMap(({ tables }) => tables).flatMap((table) => table.sections);
  const interfaces = sections.flatMap((section) => [
    section.properties ? apiInterface(section, section.properties, false) : "",
    section.options ? apiInterface(section, section.options, true) : "",
  ]);
  return `// An interface that another file declares too has the members of both.\n${interfaces.join("")}`;
}

function sceneMember({ field, section }: Entry): string {
  const holders = HOLDERS[section.group];
  const key = /^\w+$/.test(field.name) ? field.name : JSON.stringify(field.name);
  const type = TYPES[field.type].scene;
  return `${comment([holders, field.doc], "  ")}  ${key}${holders ? "?" : ""}: ${type};\n`;
}

export function sceneTypes(owners: Owner[]): string {
  const tables = owners.flatMap((owner) => owner.tables).filter((table) => table.scene);
  const declare = (table: Table) =>
    `\nexport interface ${table.scene} {\n${entriesOf(table).map(sceneMember).join("")}}\n`;
  return tables.map(declare).join("");
}
