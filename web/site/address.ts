// Rewrites the page's address in place, so that a reload or a copy of it opens what is on the screen.

/** A key that is undefined or false is taken out, and those not named stay. */
export function mirror(
  keys: Record<string, string | number | boolean | undefined>,
  { state = history.state, hash = location.hash } = {},
): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(keys)) {
    if (value === undefined || value === false) address.searchParams.delete(name);
    else address.searchParams.set(name, value === true ? "1" : String(value));
  }
  address.hash = hash;
  if (address.href !== location.href || state !== history.state)
    history.replaceState(state, "", address);
}
