// Online play, ghosts and passing the device.

type Most = { maximo: number };
const RELOAD = "Recarga la página; si sigue igual, pide un enlace nuevo.";
const list = (names: string[]) => new Intl.ListFormat("es").format(names);

export const online = {
  play: "Jugar en línea",
  room: "Sala en línea",
  link: "Enlace de invitación",
  copy: "Invitar",
  invite: "Envía este enlace a quienes van a jugar.",
  onlyHere: "Este enlace solo abre en este equipo. Para otros: servir --direccion 0.0.0.0",
  yourName: "Tu nombre",
  player: (seat: number) => `Jugador ${seat}`,
  you: "(tú)",
  freeSeat: "Asiento libre",
  states: {
    presente: "en la sala",
    listo: "listo",
    ausente: "sin conexión",
    desviado: "ve otra partida",
  },
  ready: "Estoy listo",
  notReady: "Aún no",
  rematch: "Revancha",
  sit: "Tomar asiento",
  leave: "Salir",
  waitingForFriends: "Falta al menos otro jugador.",
  waitingForOthers: "Empieza cuando todos estén listos.",
  youWatch: "Estás mirando.",
  youAre: (seat: number) => `Eres el jugador ${seat}`,
  spectators: (count: number): string => (count === 1 ? "1 espectador" : `${count} espectadores`),
  connecting: "Conectando…",
  reconnecting: "Se perdió la conexión. Volviendo…",
  noAnswer: "El servidor no responde. Se sigue intentando.",
  joining: "Alcanzando la partida…",
  delay: (ms: number, frames: number) => `${ms} ms${frames > 0 ? ` +${frames}` : ""}`,
  delayHelp: "Ida y vuelta al servidor, y cuadros de espera añadidos a tus controles",
  stalled: "Esperando a la red…",
  youWon: "¡Ganaste!",
  won: (names: string[]) => `${names.length === 1 ? "Gana" : "Ganan"} ${list(names)}`,
  matchLost: "El servidor ya no tiene esa partida. Pueden empezar otra.",
  youStrayed: "Tu partida ya no es la de los demás. Recarga la página para volver a ella.",
  refusals: {
    "otro-protocolo": () => `Esta página y el servidor son de versiones distintas. ${RELOAD}`,
    "juego-sin-arbitro": (v: { juego: string }) => `El servidor no tiene «${v.juego}» en línea.`,
    "sala-de-otro-juego": (v: { juego: string }) => `En esta sala se juega a «${v.juego}».`,
    "sala-de-otra-version": (v: { identidad: string; deLaSala: string }) =>
      `Tienes otra versión del juego (${v.identidad}) que la sala (${v.deLaSala}). ${RELOAD}`,
    "origen-no-admitido": (v: { origen: string }) =>
      `El servidor no atiende a este sitio. Su dueño debe añadir --origen ${v.origen}`,
    "demasiadas-salas": (v: Most) => `El servidor ya tiene ${v.maximo} salas. Prueba más tarde.`,
    "demasiados-espectadores": (v: Most) =>
      `La sala está llena y ya tiene ${v.maximo} espectadores.`,
    "demasiados-mensajes": () => "Esta página envió más de lo que el servidor admite.",
    "mensaje-invalido": (v: { detalle: string }) =>
      `El servidor no entendió a esta página (${v.detalle}).`,
    "asiento-reclamado": () => "Tu asiento se abrió en otra pestaña.",
    "partida-desmedida": () => "La partida es más larga de lo que el servidor puede guardar.",
    "arbitro-detenido": () => "El servidor se ha detenido.",
  },

  allSeats: "Todos los asientos",
  addedDelay: "Retraso",
  seatsInUse: "Jugadores",
  oneDevice: "Un solo dispositivo",
  keyboardHint: "El teclado va al asiento en el que hagas clic.",

  raceBest: "Contra tu récord",
  raceThis: "Correr contra este fantasma",
  ghostRace: (mark: string) => `Corres contra un fantasma: ${mark}`,
  ghostMark: (points: string, time: string) => `${points} en ${time}`,
  ghostScore: "Puntos del fantasma",
  beatGhost: (mark: string) => `Le ganaste al fantasma (${mark})`,
  tiedGhost: (mark: string) => `Empataste con el fantasma (${mark})`,
  lostToGhost: (mark: string) => `Gana el fantasma (${mark})`,
  noGhost: "Sin fantasma",

  pass: (seat: number) => `Turno del jugador ${seat}`,
  firstHand: "Empieza el jugador 1. Los demás, no miren.",
  passHint: "Pásale el dispositivo. Los demás, no miren.",
  show: "Ya lo tengo",
};
