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
    "arbitro-detenido": () => "the referee has stopped",
    "opcion-no-es-lista": (v) => `${v.nombre} must be a list`,
    "origen-invalido": (v) =>
      `"${v.origen}" is not an origin. Write it with its scheme, such as https://example.org`,
    "partida-sin-repetir": (v) =>
      `a match of ${v.juego} could not be replayed, and is left with no recording: ${v.detalle}`,
    "fallo-del-arbitro": (v) => `the referee failed: ${v.detalle}`,
  },
};
