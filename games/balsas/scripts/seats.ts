// Who is at each seat. The game plays a vacant one, and that of a person who is away.

const CAST = [
  { name: "Brote", color: "#4ade80" },
  { name: "Chispa", color: "#ff9147" },
  { name: "Gota", color: "#56c7f2" },
  { name: "Grumo", color: "#a78bfa" },
];
/** Long enough to reload the page. */
const SECONDS_TO_RECONNECT = 8;

const away = new Set<number>();
/** When each player who has dropped out was last connected. */
const droppedAt = new Map<number, number>();

export const isAlone = entrada.jugadores.length === 1;

/** As much of its player's name as fits on a badge. */
export const nameOf = (seat: number) =>
  [...entrada.jugador(seat).nombre].slice(0, 7).join("") || CAST[seat - 1].name;

export const colorOf = (seat: number) => CAST[seat - 1].color;

export const isAway = (seat: number) => away.has(seat);

export const isPerson = (seat: number) => entrada.jugador(seat).ocupado && !isAway(seat);

/** The game plays this seat until its person comes back. */
export const standIn = (seat: number) => away.add(seat);

export const comeBack = (seat: number) => away.delete(seat);

/** The seconds that a turn may last. Somebody alone keeps nobody waiting. */
export const TURN_SECONDS = isAlone ? Infinity : juego.ajustes.segundosPorTurno;

const KEYS = ["carta1", "carta2", "carta3", "carta4", "balsa1", "balsa2", "balsa3"];
const pressesAnything = (controls: Controles) =>
  controls.puntero.pulsado || KEYS.some((key) => controls.pulsada(key));

if (entrada.enLinea) {
  juego.alCuadro(() => {
    for (const seat of entrada.jugadores) {
      const since = droppedAt.get(seat);
      const controls = entrada.jugador(seat);
      if (controls.conectado) {
        if (droppedAt.delete(seat) || (isAway(seat) && pressesAnything(controls))) comeBack(seat);
      } else if (since === undefined) droppedAt.set(seat, reloj.ahora);
      else if (reloj.ahora - since > SECONDS_TO_RECONNECT) standIn(seat);
    }
  });
}
