// The C++: a struct of members for each owner, and the tables that describe them.

import type { Field, Owner, Table } from "../../schemas/fields/field.ts";
import { type Entry, entriesOf } from "./entries.ts";

/** The member's type, the part of `Usual` that holds its default, and its `Format`. */
const TYPES: Record<Field["type"], { member: string; usual?: string; format?: string }> = {
  number: { member: "double", usual: "number" },
  flag: { member: "bool", usual: "flag" },
  text: { member: "String", usual: "text" },
  color: { member: "String", usual: "text", format: "color" },
  alignment: { member: "String", usual: "text", format: "alignment" },
  phrase: { member: "String", usual: "text", format: "phrase" },
  blend: { member: "String", usual: "text", format: "blend" },
  seats: { member: "double", usual: "number", format: "seats" },
  texts: { member: "Strings" },
  colors: { member: "Strings", format: "color" },
};

/** JSON's numbers, booleans and plain texts are C++ too. */
const literal = JSON.stringify;

function defaultOf(field: Field): string | undefined {
  return "default" in field && field.default !== "" ? literal(field.default) : undefined;
}

export function declaration({ member, field }: Entry): string {
  const value = defaultOf(field);
  return `  ${TYPES[field.type].member} ${member}${value ? ` = ${value}` : ""};\n`;
}

function struct(owner: Owner): string {
  const entries = owner.tables.flatMap(entriesOf);
  // Flags go last, where they leave no padding.
  const isFlag = ({ field }: Entry) => Number(field.type === "flag");
  const members = new Set(entries.toSorted((a, b) => isFlag(a) - isFlag(b)).map(declaration));
  return `struct ${owner.struct}Fields {\n${[...members].join("")}};\n`;
}

export function structs(owners: Owner[]): string {
  return `// clang-format off
#pragma once

#include "base/arena_containers.hpp"

namespace gg {

${owners.map(struct).join("\n")}
}  // namespace gg
`;
}

function row({ struct }: Owner, { member, field, section }: Entry): string {
  const value = defaultOf(field);
  const range = field.type === "number" ? field.range : undefined;
  const { usual, format } = TYPES[field.type];
  const parts = [
    `.name = ${literal(field.name)}`,
    `.tag = Tag(${literal(field.tag)})`,
    `.since = ${field.since}`,
    `.member = &${struct}::${member}`,
    value && `.usual = {.${usual} = ${value}}`,
    range &&
      `.range = {${[range.min, range.max, range.whole ?? false, "lenient" in field].join(", ")}}`,
    format && `.format = Format::${format}`,
    `.group = group::${section.group}`,
    `.access = Access::${section.access}`,
    field.refit && `.refit = Refit::${field.refit}`,
    field.lively && ".lively = true",
  ];
  return `    {${parts.filter(Boolean).join(", ")}},\n`;
}

function getter(owner: Owner, table: Table): string {
  const rows = entriesOf(table).map((entry) => row(owner, entry));
  return `Fields<${owner.struct}> ${table.getter}() {
  static constexpr std::array<Field<${owner.struct}>, ${rows.length}> table{{
${rows.join("")}  }};
  return table;
}
`;
}

export function tables(owners: Owner[]): string {
  const headers = new Set(owners.map(({ header }) => `#include "world/${header}"\n`));
  return `// clang-format off
#include <array>

${[...headers].sort().join("")}
namespace gg {

${owners.flatMap((owner) => owner.tables.map((table) => getter(owner, table))).join("\n")}
}  // namespace gg
`;
}
