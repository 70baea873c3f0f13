// The bundle has the values of an enum's members in their place, and often no enum at all.

const ENUM = /\benum\s+([\p{ID_Continue}$]+)\s*\{([^}]*)\}/gu;
const COMMENT_OR_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|("[^"\n]*"|'[^'\n]*')/g;
const MEMBER = /([\p{ID_Continue}$]+)\s*(?:=\s*("[^"]*"|'[^']*'|[^,]+))?/gu;
const CONSTANT = /^(?:"[^"]*"|'[^']*'|(?:0x[\da-f]+|[-+*|<.\d\s()])+)$/i;

/** Each `Enum.Member` of a file with the code of its value, if that names nothing else. */
export function* enumMembers(source: string): Generator<[written: string, code: string]> {
  for (const [, name, body = ""] of source.matchAll(ENUM)) {
    let base = "0";
    let offset = 0;
    for (const [, member, given] of body.replace(COMMENT_OR_TEXT, "$1").matchAll(MEMBER)) {
      if (given !== undefined) [base, offset] = [given.trim(), 0];
      if (CONSTANT.test(base)) yield [`${name}.${member}`, offset ? `(${base}) + ${offset}` : base];
      offset++;
    }
  }
}
