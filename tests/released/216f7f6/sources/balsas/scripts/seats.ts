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

export const nameOf = (seat: number) => CAST[seat - 1].name;

export const colorOf = (seat: number) => CAST[seat - 1].color;

export const isAway = (seat: number) => away.has(seat);

export const isPerson = (seat: number) => entrada.jugador(seat).ocupado && !isAway(seat);

/** The game plays this seat until its person comes back. */
export const standIn = (seat: number) => away.add(seat);

export const comeBack = (seat: number) => away.delete(seat);

/** The seconds that a turn may last. Somebody alone keeps nobody waiting. */
export const TURN_SECONDS = isAlone ? Infinity : juego.ajustes.segundosPorTurno;

if (entrada.enLinea) {
  juego.alCuadro(() => {
    for (const seat of entrada.jugadores) {
      const since = droppedAt.get(seat);
      if (entrada.jugador(seat).conectado) {
        if (droppedAt.delete(seat)) comeBack(seat);
      } else if (since === undefined) droppedAt.set(seat, reloj.ahora);
      else if (reloj.ahora - since > SECONDS_TO_RECONNECT) standIn(seat);
    }
  });
}
