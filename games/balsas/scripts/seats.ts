// Who is at each seat. The game plays a vacant one, and that of a person who is away.

const CAST = [
  { name: "Brote", color: "#4ade80" },
  { name: "Chispa", color: "#ff9147" },
  { name: "Gota", color: "#56c7f2" },
  { name: "Grumo", color: "#a78bfa" },
];
/** Long enough to reload the page. */
const SECONDS_TO_RECONNECT = 7;

/** For each seat that the game has taken over, what watches for its person. */
const away = new Map<number, Cancelable>();
/** When each player who has dropped out was first missed. */
const droppedAt = new Map<number, number>();

export const isAlone = entrada.jugadores.length === 1;

/** As much of its player's name as fits on a badge. */
export const nameOf = (seat: number) =>
  [...entrada.jugador(seat).nombre].slice(0, 7).join("") || CAST[seat - 1].name;

export const colorOf = (seat: number) => CAST[seat - 1].color;

export const isAway = (seat: number) => away.has(seat);

export const isPerson = (seat: number) => entrada.jugador(seat).ocupado && !isAway(seat);

/** The seconds that a turn may last. Somebody alone keeps nobody waiting. */
export const TURN_SECONDS = isAlone ? Infinity : juego.ajustes.segundosPorTurno;

const KEYS = ["carta1", "carta2", "carta3", "carta4", "balsa1", "balsa2", "balsa3"];
const pressesAnything = (controls: Controles) =>
  controls.puntero.pulsado || KEYS.some((key) => controls.pulsada(key));

/** The game plays this seat until its person comes back. */
export function standIn(seat: number): void {
  if (isAway(seat)) return;
  const watch = juego.alCuadro(() => {
    const controls = entrada.jugador(seat);
    const hasReconnected = controls.conectado && droppedAt.delete(seat);
    if (hasReconnected || (entrada.enLinea && pressesAnything(controls))) comeBack(seat);
  });
  away.set(seat, watch);
}

export function comeBack(seat: number): void {
  away.get(seat)?.cancelar();
  away.delete(seat);
}

if (entrada.enLinea) {
  reloj.cada(1, () => {
    for (const seat of entrada.jugadores) {
      const since = droppedAt.get(seat);
      if (entrada.jugador(seat).conectado) {
        if (droppedAt.delete(seat)) comeBack(seat);
      } else if (since === undefined) droppedAt.set(seat, reloj.ahora);
      else if (reloj.ahora - since >= SECONDS_TO_RECONNECT) standIn(seat);
    }
  });
}
