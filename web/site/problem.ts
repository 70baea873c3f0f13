/** What the page tells a person, and the embedding page, when something cannot be done. */
export class Problem extends Error {
  readonly codigo: string;

  constructor(codigo: string, message: string) {
    super(message);
    this.codigo = codigo;
  }
}

/** Keeps the code of the core's refusals. Anything else is a fault of the player itself. */
export function asProblem(error: unknown): Problem {
  if (!(error instanceof Error)) return new Problem("INTERNO", String(error));
  return new Problem("codigo" in error ? String(error.codigo) : "INTERNO", error.message);
}

/** Fetches a file. `what` names it in the message, such as "la imagen heroe.png". */
export async function fetchFile(url: URL, what: string, codigo: string): Promise<Response> {
  // Art keeps its name from one export to the next, so a cached copy must be checked.
  const response = await fetch(url, { cache: "no-cache" }).catch(() => {
    throw new Problem(codigo, `No se pudo descargar ${what}. Revisa la conexión.`);
  });
  if (response.ok) return response;
  // The preview answers 422 with the reason why a game does not build.
  if (response.status === 422) throw new Problem("SINTAXIS", await response.text());
  throw new Problem(codigo, `No se pudo cargar ${what}: el servidor respondió ${response.status}.`);
}
