// Liar's dice. This file shows what happens at the table, and declares its turns.

import { transicion } from "greengames/transiciones";
import { offerMoves } from "./bidding";
import { createChair } from "./chairs";
import { type Move, sum } from "./rules";
import { isHouse, nameOf, SEATS, Table, type Verdict } from "./table";

const FACE_NAMES = {
  es: ["doses", "treses", "cuatros", "cincos", "seises"],
  en: ["twos", "threes", "fours", "fives", "sixes"],
};

pantalla.fondo = "#160f14";
pantalla.crear({
  forma: "capsula",
  x: 480,
  y: 225,
  ancho: 760,
  alto: 330,
  color: "#1f4a3c",
  borde: "#5b3a2e",
  grosor: 14,
});
const chairs = SEATS.map(createChair);
const headline = pantalla.texto({ x: 480, y: 220, tamano: 26, negrita: true });
const countdown = pantalla.texto({ x: 480, y: 330, tamano: 18, color: "#ffdfa3" });
let bidding: Grupo | undefined;

function announce(words: Frase): void {
  Object.assign(headline, { texto: words, escala: 1.4 });
  transicion(headline, { escala: 1 }, 0.25);
}

function verdictText({ call, caller, found, loser }: Verdict): Frase {
  const [who, whose] = [nameOf(caller), nameOf(loser ?? caller)];
  const isLie = call === "liar";
  return {
    es: `${who.es}: «${isLie ? "¡Mientes!" : "¡Justo!"}» Hay ${found}.\n${whose.es} ${loser ? "pierde" : "gana"} un dado`,
    en: `${who.en}: "${isLie ? "Liar!" : "Spot on!"}" There are ${found}.\n${whose.en} ${loser ? "loses" : "gains"} a die`,
  };
}

const table: Table = new Table({
  onRound() {
    const dice = sum(table.counts);
    announce({ es: `${dice} dados. El uno es comodín.`, en: `${dice} dice. Ones are wild.` });
    for (const [index, chair] of chairs.entries()) {
      chair.lay(table.hands[index]);
      chair.said.texto = "";
    }
  },

  onTurn(seat) {
    bidding?.terminar();
    for (const [index, chair] of chairs.entries()) chair.light(index === seat - 1);
    if (isHouse(seat)) return;
    bidding = juego.grupo(() => offerMoves(table, seat, (move) => turns.jugar(move)));
  },

  onBid(seat, { count, face }) {
    const { es, en } = FACE_NAMES;
    const words = { es: `${count} × ${es[face - 2]}`, en: `${count} × ${en[face - 2]}` };
    chairs[seat - 1].said.texto = words;
    announce(words);
    sonido.tocar("build.wav", { volumen: 0.4 });
  },

  onVerdict(verdict) {
    bidding?.terminar();
    for (const [index, chair] of chairs.entries()) chair.lay(table.hands[index], verdict.bid.face);
    if (verdict.loser) chairs[verdict.loser - 1].mourn();
    announce(verdictText(verdict));
    sonido.tocar("boom.wav");
  },
});

const turns = juego.turnos<Move>({
  turno: () => table.mover,
  acciones: () => (table.mover ? table.moves() : []),
  etiqueta: (move) => move.kind,
  vista: (seat) => table.view(seat),
  jugar: (move, seat) => table.play(move, seat),
  rehacerOculto: (seat) => table.rollAllBut(seat),
});

juego.alCuadro(() => {
  countdown.texto = table.mover ? `${Math.ceil(table.deadline - reloj.ahora)} s` : "";
});
table.beginRound(azar.elegir(SEATS));
