// The bundle has the values of an enum's members in their place, and often no enum at all.

const ENUM = /\benum\s+([\p{ID_Continue}$]+)\s*\{([^}]*)\}/gu;
const MEMBER = /["']?([\p{ID_Continue}$]+)["']?\s*(?:=\s*("[^"]*"|'[^']*'|[^,]+))?/gu;
const TEXT = /^(?:"[^"]*"|'[^']*')$/;
const NUMBER = /^(?:0[xb][\da-f]+|[-+*/|&^~<>.\d\s()])+$/i;
const NAME = /(?<![\p{ID_Continue}$])[\p{ID_Start}$_][\p{ID_Continue}$.]*/gu;

/** The code of each member's value, or undefined for one that names something outside the enum. */
export type Members = Map<string, string | undefined>;

function membersOf(name: string, body: string): Members {
  const members: Members = new Map();
  const earlier = (written: string) => members.get(written.replace(`${name}.`, "")) ?? written;
  let base = "0";
  let offset = 0;
  for (const [, member = "", given] of body.matchAll(MEMBER)) {
    if (given !== undefined) {
      base = TEXT.test(given) ? given : given.trim().replace(NAME, earlier);
      offset = 0;
    }
    const number = NUMBER.test(base) ? `((${base}) + ${offset++})` : undefined;
    members.set(member, TEXT.test(base) ? base : number);
  }
  return members;
}

/** `code` has no comments. */
export function enumsIn(code: string): Map<string, Members> {
  const all = [...code.matchAll(ENUM)];
  return new Map(all.map(([, name = "", body = ""]) => [name, membersOf(name, body)]));
}

/** The code of the object that TypeScript would make, if every member is known. */
export function enumObject(members: Members): string | undefined {
  const fields = [];
  for (const [member, value] of members) {
    if (value === undefined) return undefined;
    fields.push(`"${member}": ${value}`, ...(TEXT.test(value) ? [] : [`[${value}]: "${member}"`]));
  }
  return `{ ${fields.join(", ")} }`;
}
