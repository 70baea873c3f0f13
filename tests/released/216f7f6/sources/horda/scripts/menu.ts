export interface Card {
  label: Frase;
  detail: Frase;
  icon: Pick<Aspecto, "imagen" | "fotograma">;
}

interface Menu<T> {
  title: Frase;
  note: Frase;
  cards: T[];
  /** The only player who sees it. Default: all. */
  seat?: number;
  /** Asked each frame. Once it is true, the first card is taken. */
  givesUp?(): boolean;
}

const CARD_PITCH = 220;
const OPENING_SECONDS = 0.35;

/** Grows a piece from nothing, a little too far, and back. */
export function pop(piece: Pieza): void {
  const start = reloj.ahora;
  piece.escala = 0;
  const growing = juego.alCuadro(() => {
    const left = Math.max(0, 1 - (reloj.ahora - start) / OPENING_SECONDS);
    piece.escala = 1 + left * left * (1.7 - 2.7 * left);
    if (left === 0) growing.cancelar();
  });
}

function showCard(panel: Pieza, card: Card, index: number, count: number): Boton {
  const button = pantalla.boton({
    nombre: "card",
    datos: card,
    padre: panel,
    accion: `opcion${index + 1}`,
    x: CARD_PITCH * (index - (count - 1) / 2),
    y: 52,
    ancho: 200,
    alto: 190,
    redondeo: 16,
    color: "#24405f",
    texto: card.label,
    negrita: true,
    activo: false,
  });
  pantalla.crear({ padre: button, y: -52, ancho: 68, alto: 68, ...card.icon });
  pantalla.texto({ padre: button, y: 34, texto: card.detail, tamano: 18, color: "#b9cde0" });
  pantalla.texto({ padre: button, y: 72, texto: `${index + 1}`, tamano: 16, opacidad: 0.5 });
  // Not at once, so that a last shot picks nothing by accident.
  reloj.despues(OPENING_SECONDS, () => {
    button.activo = true;
  });
  return button;
}

/** Shows a row of cards until one is chosen. */
export function choose<T extends Card>({ title, note, cards, seat, givesUp }: Menu<T>): Promise<T> {
  const { promise, resolve } = Promise.withResolvers<T>();
  juego.grupo((menu) => {
    const take = (card: T) => {
      menu.terminar();
      resolve(card);
    };
    const panel = pantalla.panel({
      x: 480,
      y: 270,
      alto: 370,
      imagen: "marco.svg",
      color: "#ffffff",
      esquinas: 30,
      capa: 10,
      visiblePara: seat ? [seat] : [],
    });
    const heading = pantalla.texto({
      padre: panel,
      y: -128,
      texto: title,
      tamano: 48,
      negrita: true,
      color: "#ffc94a",
    });
    pantalla.texto({ padre: panel, y: -78, texto: note, tamano: 20 });
    panel.ancho = Math.max(heading.medir().ancho, CARD_PITCH * cards.length) + 70;
    for (const [index, card] of cards.entries()) {
      showCard(panel, card, index, cards.length).alPulsar(() => take(card));
    }
    pop(panel);
    juego.alCuadro(() => givesUp?.() && take(cards[0]));
  });
  return promise;
}
