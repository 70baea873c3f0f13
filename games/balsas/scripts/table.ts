// All that is seen. The rules have always moved on already: the table only catches up with them.

import { ADVICE, createHand, HAND, inHand } from "./hand.ts";
import { blank, COLOR, label, SHEET } from "./look.ts";
import { moorRaft } from "./river.ts";
import { isOver, type Move, type Player, players, rafts, toMove, type Voyage } from "./rules.ts";
import { colorOf, comeBack, isAlone, isAway, isPerson, nameOf } from "./seats.ts";

const BADGE = { y: 44, ancho: 168, alto: 72, redondeo: 20 };
/** The clock is shown for the last seconds of a turn. */
const HURRY_SECONDS = 10;
const COME_BACK = { es: "Volver", en: "Rejoin" };

export function createTable(play: (move: Move) => void) {
  pantalla.crear({ x: 360, y: 360, ancho: 720, alto: 720, imagen: "fondo.svg" });
  sonido.musica("musica.wav", { volumen: 0.25 });
  const status = label({ ...ADVICE, tamano: 28 });
  // What is seen by whoever has no hand over it: a spectator, or all who share a device.
  const backs = [0, 1, 2, 3].map((slot) => blank(SHEET.back + toMove().seat - 1, inHand(slot)));
  const river = rafts.map((raft, lane) => moorRaft(lane, raft));
  const badges = new Map(players.map((player, index) => [player.seat, createBadge(player, index)]));
  const hands = new Map<number, ReturnType<typeof createHand>>();
  let asked: number | null = null;

  function ask(seat: number | null): void {
    if (seat !== null) sonido.tocar("turno.wav", { volumen: 0.3 });
    asked = seat;
    for (const [each, hand] of hands) hand.setTurn(each === seat);
  }

  return {
    async showOpening(): Promise<void> {
      status.texto = {
        es: "Quien juega antes sale con puntos de ventaja",
        en: "Whoever plays earlier starts with extra points",
      };
      await reloj.esperar(2);
      for (const player of players) {
        if (entrada.jugador(player.seat).ocupado) hands.set(player.seat, createHand(player, play));
      }
    },

    /** `secondsLeft` is null when the game plays the seat. */
    showTurn(seat: number, secondsLeft: number | null): void {
      const person = secondsLeft === null ? null : seat;
      if (person !== asked) ask(person);
      for (const back of backs) back.fotograma = SHEET.back + seat - 1;
      status.texto = { es: `Juega ${nameOf(seat)}`, en: `${nameOf(seat)} to play` };
      for (const [each, badge] of badges) badge.showTurn(each === seat, secondsLeft ?? Infinity);
    },

    async showMove(seat: number, { card, lane }: Move, voyages: Voyage[]): Promise<void> {
      ask(null);
      status.texto = isOver() ? { es: "¡Zarpan todas!", en: "All rafts sail!" } : "";
      hands.get(seat)?.deal();
      const from = isAlone && hands.has(seat) ? HAND : (badges.get(seat)?.piece ?? HAND);
      await river[lane].load(card, seat, from);
      await reloj.esperar(0.2);

      for (const voyage of voyages) {
        await river[voyage.lane].sail(voyage);
        for (const [place, load] of voyage.raft.cargo.entries()) {
          badges.get(load.seat)?.add(voyage.points[place]);
        }
        if (!isOver()) river[voyage.lane] = moorRaft(voyage.lane, rafts[voyage.lane]);
      }
      if (voyages.length > 0) await reloj.esperar(0.5);
    },
  };
}

function createBadge({ seat, points: headStart }: Player, index: number) {
  const x = 360 + (index - (players.length - 1) / 2) * (BADGE.ancho + 8);
  const padre = pantalla.panel({ ...BADGE, x, color: COLOR.navy, grosor: 4 });
  const portrait = { padre, x: -48, y: -4, ancho: 76, alto: 76, imagen: "personajes.svg" };
  pantalla.crear({ ...portrait, fotograma: seat - 1 });
  label({ padre, x: 32, y: -19, texto: nameOf(seat), tamano: 24, color: colorOf(seat) });
  const score = label({ padre, x: 32, y: 14, texto: `${headStart}`, tamano: 38 });
  const note = label({ padre, x: -48, y: 22, tamano: 24, borde: COLOR.night, grosor: 6 });
  const back = pantalla.boton({
    ...BADGE,
    x,
    texto: COME_BACK,
    color: COLOR.clear,
    colorTexto: COLOR.clear,
    visible: false,
    visiblePara: entrada.enLinea ? [seat] : [],
    alPulsar() {
      comeBack(seat);
      back.visible = false;
    },
  });
  const chip = pantalla.panel({
    padre: back,
    x: 28,
    y: -20,
    ancho: 108,
    alto: 32,
    color: COLOR.gold,
  });
  label({ padre: chip, texto: COME_BACK, tamano: 24, color: COLOR.night });
  let points = headStart;

  return {
    piece: padre,
    showTurn(isMine: boolean, secondsLeft: number): void {
      const clock = isMine && secondsLeft <= HURRY_SECONDS ? `${Math.ceil(secondsLeft)} s` : "";
      padre.borde = isMine ? COLOR.gold : "";
      note.texto = isPerson(seat) ? clock : "CPU";
      back.visible = isAway(seat);
    },
    add(more: number): void {
      if (more === 0) return;
      points += more;
      score.texto = `${points}`;
      pantalla.particulas({ x, y: BADGE.y, color: COLOR.gold, cantidad: 3 * more });
    },
  };
}
