/** Adds globals as the room's own are: they can be replaced, and are not listed. */
export function install(globals: Record<string, object>): void {
  for (const [name, value] of Object.entries(globals)) {
    // These files are minified.
    if (typeof value === "function") Object.defineProperty(value, "name", { value: name });
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}
