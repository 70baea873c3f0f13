import type { referee as es } from "../es/referee.ts";

export const referee: typeof es = {
  reasons: {
    "otro-protocolo": (v) =>
      `this page speaks protocol ${v.protocolo}, and the referee speaks ${v.delArbitro}. Reload the page`,
    "juego-sin-arbitro": (v) => `this referee has no game for several players named "${v.juego}"`,
    "sala-de-otro-juego": (v) => `this room is playing "${v.juego}"`,
    "sala-de-otra-version": (v) =>
      `you have version ${v.identidad} of the game, and the room uses ${v.deLaSala}. Reload the page`,
    "origen-no-admitido": (v) =>
      `the referee does not serve the pages of ${v.origen}. Allow them with --origen`,
    "demasiadas-salas": (v) => `the referee already has ${v.maximo} rooms. Try again later`,
    "demasiados-espectadores": (v) => `the room is full, and already has ${v.maximo} spectators`,
    "demasiados-mensajes": () => "the connection sends more than the referee allows",
    "mensaje-invalido": (v) => `the referee does not understand a message: ${v.detalle}`,
    "asiento-reclamado": () => "your seat was opened in another tab",
    "partida-desmedida": () => "the match has more inputs than the referee can keep",
    "asiento-dejado": () => "you have left the room",
    expulsado: () => "the host has removed you from the room",
    "sala-llena": () => "the room has no free seat left",
    "sala-desconocida": () => "the referee no longer has that room",
    "codigo-desconocido": () => "no room has that code",
    "demasiados-codigos": () => "too many codes have been tried. Wait a minute",
    "progreso-invalido": (v) => `no match can start with that progress: ${v.detalle}`,
    "opcion-no-es-lista": (v) => `${v.nombre} must be a list`,
    "origen-invalido": (v) =>
      `"${v.origen}" is not an origin. Write it with its scheme, such as https://example.org`,
    "partida-sin-repetir": (v) =>
      `a match of ${v.juego} could not be replayed, and is left with no recording: ${v.detalle}`,
    "opcion-no-es-texto": (v) => `${v.nombre} must be a text that is not empty`,
    "base-desconocida": (v) =>
      `the referee does not know ${v.esquema} databases. Give a SQLite file, or a postgres:// address`,
    "base-inaccesible": (v) => `the database ${v.base} cannot be used: ${v.detalle}`,
    "base-posterior": (v) =>
      `the database ${v.base} is from a later release of Green Games. Upgrade this referee`,
    "base-caida": (v) => `the database does not answer, and matches wait for it: ${v.detalle}`,
    "salas-sin-guardar": (v) =>
      `the last moments of ${v.salas} rooms could not be stored. They will go on from what was`,
    "grabacion-sin-entregar": (v) =>
      `a recording of ${v.juego} stays in the database, and will be tried again: ${v.detalle}`,
    "fallo-del-arbitro": (v) => `the referee failed: ${v.detalle}`,
  },

  metrics: {
    rooms: "Rooms in memory, by phase",
    stored_rooms: "Rooms in the database",
    secret_matches: "Secret matches in memory",
    connections: "Open connections",
    database_up: "1 if the database answers",
    pending_recordings: "Recordings that wait in the database",
    matches_total: "Matches finished and handed over, by game",
    refusals_total: "Connections refused, by cause",
    failures_total: "Failures of the referee, by cause",
    write_seconds: "How long a room takes to be stored",
  },
};
