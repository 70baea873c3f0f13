// Plain data as an ES module. Unlike JSON, it writes once what many layers or levels share.

type Compound = Record<string, unknown> | unknown[];

const isCompound = (value: unknown): value is Compound =>
  typeof value === "object" && value !== null;

function sharedParts(root: unknown): Set<Compound> {
  const [seen, shared] = [new Set<Compound>(), new Set<Compound>()];
  const visit = (value: unknown) => {
    if (!isCompound(value)) return;
    if (seen.has(value)) {
      if (Object.keys(value).length > 0) shared.add(value);
      return;
    }
    seen.add(value);
    for (const part of Object.values(value)) visit(part);
  };
  visit(root);
  return shared;
}

/** Each key of `root` is an export too. Undefined once it would pass `most` characters. */
export function moduleText(root: Record<string, unknown>, most: number): string | undefined {
  const shared = sharedParts(root);
  const names = new Map<Compound, string>();
  const lines: string[] = [];
  let left = most;
  const literal = (value: unknown): string => {
    // A long text that many objects inherit would take the memory many times over.
    const text = left < 0 ? "" : JSON.stringify(value);
    left -= text.length + 1;
    return text;
  };
  const written = (value: Compound): string => {
    if (Array.isArray(value)) return `[${value.map(expression).join(",")}]`;
    const members = Object.entries(value)
      .filter(([, part]) => part !== undefined)
      // In a literal, this one key would set the prototype.
      .map(
        ([key, part]) =>
          `${key === "__proto__" ? `[${literal(key)}]` : literal(key)}:${expression(part)}`,
      );
    return `{${members.join(",")}}`;
  };
  const expression = (value: unknown): string => {
    if (!isCompound(value)) return literal(value ?? null);
    if (!shared.has(value)) return written(value);
    if (!names.has(value)) {
      const text = written(value);
      names.set(value, `comun${names.size}`);
      lines.push(`const ${names.get(value)} = ${text};`);
    }
    return names.get(value) as string;
  };
  const whole = expression(root);
  lines.push(`const todo = ${whole};`, "export default todo;");
  lines.push(
    ...Object.keys(root).map(
      (key) => `export const ${key} = /* @__PURE__ */ (() => todo.${key})();`,
    ),
  );
  return left < 0 ? undefined : `${lines.join("\n")}\n`;
}
