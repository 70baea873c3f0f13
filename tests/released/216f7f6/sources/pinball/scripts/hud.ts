// The score board above the table, and the words that appear on it.

const { meta } = juego.ajustes;
const LABEL = { y: 36, tamano: 24, negrita: true, color: "#f6f1df" };
const BAR = { x: 300, y: 70, ancho: 544, alto: 10, redondeo: 5 };

const score = pantalla.texto({ ...LABEL, x: 300, tamano: 30, color: "#ffc94a" });
const balls = pantalla.texto({ ...LABEL, x: 28, alineacion: "izquierda" });
const timer = pantalla.texto({ ...LABEL, x: 510, alineacion: "derecha" });
pantalla.crear({ ...BAR, color: "#34526f" });
const bar = pantalla.crear(BAR);
const message = pantalla.texto({ ...LABEL, x: 278, y: 490, tamano: 28, ancho: 400 });
let messageTimer: Cancelable | undefined;

export function showStatus(ballsLeft: number, seconds: number): void {
  score.texto = `${juego.puntaje} / ${meta}`;
  balls.texto = { es: `Bolas ${ballsLeft}`, en: `Balls ${ballsLeft}` };
  timer.texto = `${Math.ceil(seconds)} s`;
  bar.ancho = Math.max(BAR.alto, BAR.ancho * Math.min(1, juego.puntaje / meta));
  bar.x = BAR.x - (BAR.ancho - bar.ancho) / 2;
  bar.color = juego.puntaje >= meta ? "#4ade80" : "#ffc94a";
}

export function announce(text: Frase, seconds = 2): void {
  message.texto = text;
  messageTimer?.cancelar();
  messageTimer = reloj.despues(seconds, () => {
    message.texto = "";
  });
}

/** A number that floats up from a point of the table. */
export function showPoints(points: number, { x, y }: Punto): void {
  const text = mundo.texto({
    texto: `+${points}`,
    x,
    y: y + 0.6,
    vy: 1.5,
    tamano: 0.45,
    negrita: true,
    color: "#f6f1df",
    capa: 3,
  });
  reloj.despues(0.5, () => text.quitar());
}
