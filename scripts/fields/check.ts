// What the types of schemas/fields cannot rule out.

import type { Owner } from "../../schemas/fields/field.ts";
import { declaration } from "./core.ts";
import { entriesOf } from "./entries.ts";

export function mistakesIn(owner: Owner): string[] {
  const mistakes: string[] = [];
  const members = new Map<string, string>();
  for (const table of owner.tables) {
    const taken = new Set<string>();
    for (const entry of entriesOf(table)) {
      const { member, field, section } = entry;
      const report = (mistake: string) => mistakes.push(`${owner.struct}.${member} ${mistake}`);
      for (const use of [`name ${field.name}`, `tag ${field.tag}`, `member ${member}`]) {
        if (taken.has(use)) report(`repeats the ${use}`);
        taken.add(use);
      }
      const declared = declaration(entry);
      if ((members.get(member) ?? declared) !== declared) report("has two types or defaults");
      members.set(member, declared);
      if (section.access === "engine_only") continue;
      if (field.type === "number" && !field.range) report("needs a range");
      if (!section.properties && !section.options) report("is in no interface of the game API");
    }
  }
  return mistakes;
}
