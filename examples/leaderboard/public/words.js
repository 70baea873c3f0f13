// All that the page says. The address's `idioma`, or else the browser, picks the language.

const es = {
  labels: {
    title: "Clasificación",
    name: "Tu nombre",
    send: "Enviar puntaje",
    again: "Otra partida",
    best: "Mejores puntajes",
    player: "Nombre",
    points: "Puntos",
  },
  offline: "No hay conexión con el servidor. Inténtalo otra vez.",
  playFirst: "Termina una partida para enviar tu puntaje.",
  /** @type {(points: number) => string} */
  scored: (points) => `Hiciste ${points} puntos. Escribe tu nombre y envíalos.`,
  verifying: "Verificando…",
  /** @type {(points: number, place: number | null) => string} */
  verified: (points, place) =>
    `Verificado: ${points} puntos, ${place ? `puesto ${place}` : "fuera de la tabla"}.`,
  earlier: "El juego ha cambiado: esta es la tabla de la versión que jugaste.",
  noTable: "La tabla no se pudo actualizar.",
  discard: "No has enviado tu puntaje. ¿Descartarlo?",
  /**
   * By `codigo`, since the server's `mensaje` is in the server's language.
   * @type {Record<string, string>}
   */
  refusals: {
    NOMBRE_INVALIDO: "El nombre debe tener de 1 a 24 letras.",
    TURNO_INVALIDO: "Ese turno ya se usó o caducó. Juega otra vez.",
    DEMASIADO_GRANDE: "La grabación pasa de 1 MiB.",
    ASISTIDA: "No valen las partidas de un bot, ni rebobinadas.",
    RESULTADO_DISTINTO: "La grabación no da el resultado que declara.",
    OCUPADO: "El servidor está ocupado. Inténtalo en un momento.",
    SIN_GUARDAR: "El servidor no pudo guardar el puntaje. Inténtalo otra vez.",
  },
  /** @type {(cause: string | number) => string} */
  refused: (cause) => `El servidor no aceptó la petición (${cause}).`,
};

/** @type {typeof es} */
const en = {
  labels: {
    title: "Leaderboard",
    name: "Your name",
    send: "Send score",
    again: "Another match",
    best: "Best scores",
    player: "Name",
    points: "Points",
  },
  offline: "There is no connection to the server. Try again.",
  playFirst: "Finish a match to send your score.",
  scored: (points) => `You scored ${points} points. Type your name and send them.`,
  verifying: "Verifying…",
  verified: (points, place) =>
    `Verified: ${points} points, ${place ? `place ${place}` : "outside the table"}.`,
  earlier: "The game has changed: this is the table of the version that you played.",
  noTable: "The table could not be updated.",
  discard: "You have not sent your score. Discard it?",
  refusals: {
    NOMBRE_INVALIDO: "The name must have from 1 to 24 letters.",
    TURNO_INVALIDO: "That turn was used already, or has expired. Play again.",
    DEMASIADO_GRANDE: "The recording is over 1 MiB.",
    ASISTIDA: "Matches that a bot played, or that were rewound, do not count.",
    RESULTADO_DISTINTO: "The recording does not give the result that it claims.",
    OCUPADO: "The server is busy. Try again in a moment.",
    SIN_GUARDAR: "The server could not save the score. Try again.",
  },
  refused: (cause) => `The server refused the request (${cause}).`,
};

const wanted = [new URLSearchParams(location.search).get("idioma") ?? "", ...navigator.languages];
const spoken = wanted.map((code) => code.toLowerCase().split("-")[0]);
export const language = spoken.find((code) => code === "es" || code === "en") ?? "en";
export const words = language === "es" ? es : en;
