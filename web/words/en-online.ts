// Online play, ghosts and passing the device, in English.

import type { online as spanish } from "./es-online.ts";

const RELOAD = "Reload the page; if nothing changes, ask for a new link.";
const list = (names: string[]) => new Intl.ListFormat("en").format(names);

export const online: typeof spanish = {
  play: "Play online",
  room: "Online room",
  link: "Invitation link",
  copy: "Invite",
  invite: "Send this link to those who will play.",
  onlyHere: "This link opens only on this computer. For others: servir --direccion 0.0.0.0",
  yourName: "Your name",
  player: (seat) => `Player ${seat}`,
  you: "(you)",
  freeSeat: "Free seat",
  states: {
    presente: "here",
    listo: "ready",
    ausente: "offline",
    desviado: "sees another match",
  },
  ready: "I'm ready",
  notReady: "Not yet",
  rematch: "Rematch",
  sit: "Take a seat",
  leave: "Leave",
  waitingForFriends: "It takes at least one more player.",
  waitingForOthers: "It starts when everybody is ready.",
  youWatch: "You are watching.",
  youAre: (seat) => `You are player ${seat}`,
  spectators: (count) => (count === 1 ? "1 spectator" : `${count} spectators`),
  connecting: "Connecting…",
  reconnecting: "The connection was lost. Coming back…",
  noAnswer: "The server does not answer. Still trying.",
  joining: "Catching up with the match…",
  delay: (ms, frames) => `${ms} ms${frames > 0 ? ` +${frames}` : ""}`,
  delayHelp: "The round trip to the server, and frames of delay added to your controls",
  stalled: "Waiting for the network…",
  youWon: "You won!",
  won: (names) => `${list(names)} ${names.length === 1 ? "wins" : "win"}`,
  matchLost: "The server no longer has that match. You can start another.",
  youStrayed: "Your match is no longer the others'. Reload the page to get back to it.",
  refusals: {
    "otro-protocolo": () => `This page and the server are of different versions. ${RELOAD}`,
    "juego-sin-arbitro": (v) => `The server does not have “${v.juego}” online.`,
    "sala-de-otro-juego": (v) => `This room is playing “${v.juego}”.`,
    "sala-de-otra-version": (v) =>
      `You have another version of the game (${v.identidad}) than the room (${v.deLaSala}). ${RELOAD}`,
    "origen-no-admitido": (v) =>
      `The server does not serve this site. Its owner must add --origen ${v.origen}`,
    "demasiadas-salas": (v) => `The server already has ${v.maximo} rooms. Try again later.`,
    "demasiados-espectadores": (v) => `The room is full, and already has ${v.maximo} spectators.`,
    "demasiados-mensajes": () => "This page sent more than the server allows.",
    "mensaje-invalido": (v) => `The server did not understand this page (${v.detalle}).`,
    "asiento-reclamado": () => "Your seat was opened in another tab.",
    "partida-desmedida": () => "The match is longer than the server can keep.",
    "arbitro-detenido": () => "The server has stopped.",
  },

  allSeats: "All seats",
  addedDelay: "Delay",
  seatsInUse: "Players",
  oneDevice: "One device",
  keyboardHint: "The keyboard goes to the seat that you click.",

  raceBest: "Race your best",
  raceThis: "Race this ghost",
  ghostRace: "You are racing a ghost",
  noGhost: "No ghost",

  pass: (seat) => `Player ${seat}'s turn`,
  passHint: "Hand them the device. Everybody else, look away.",
  show: "I have it",
};
