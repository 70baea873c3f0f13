// What browsers know a game by. Not by its address: a portal serves many authors from one origin,
// and each upload from a new path.

/** With no `id`, it is known by its folder's name and its title. */
export interface NamedGame {
  id?: string;
  idAnterior?: string;
  nombre: string;
  titulo: string;
}

/** The id that stands for a name and a title, so that what was kept under them outlives both. */
export const idFromName = ({ nombre, titulo }: NamedGame) => `antes:${nombre}/${titulo}`;

/** Undefined for an id that `idFromName` did not make. */
export const nameInId = (id: string) => /^antes:([^/]*)\/(.*)$/s.exec(id)?.slice(1);
