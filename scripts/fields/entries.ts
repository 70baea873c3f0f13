import type { Field, Section, Table } from "../../schemas/fields/field.ts";

export interface Entry {
  member: string;
  field: Field;
  section: Section;
}

export function entriesOf({ sections }: Pick<Table, "sections">): Entry[] {
  return sections.flatMap((section) =>
    Object.entries(section.fields).map(([member, field]) => ({ member, field, section })),
  );
}
