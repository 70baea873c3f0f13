// A dog-leg hole, to be sunk in four drags that start on the ball.

mundo.gravedad = { x: 0, y: 0 };
const CORNERS = [
  [-11, -6],
  [-11, 6],
  [11, 6],
  [11, -6],
  [5, -6],
  [5, 2],
  [-5, 2],
  [-5, -6],
];
mundo.crear({
  cuerpo: "fijo",
  forma: "linea",
  cerrada: true,
  puntos: CORNERS.map(([x, y]) => ({ x, y })),
  rebote: 0.7,
});
const hole = mundo.crear({
  cuerpo: "ninguno",
  forma: "circulo",
  x: 9,
  y: -4,
  radio: 0.3,
  color: "#000000",
});
const ball = mundo.crear({ forma: "circulo", x: -8, y: -4, radio: 0.2, rapida: true });
let strokes = 0;
let isHeld = false;

juego.alCuadro(() => {
  const { pulsado, soltado, enMundo } = entrada.puntero;
  const speed = Math.hypot(ball.vx, ball.vy);
  const grip = speed < 0.2 ? 0 : 0.98;
  ball.vx *= grip;
  ball.vy *= grip;
  if (Math.hypot(ball.x - hole.x, ball.y - hole.y) < 0.3 && speed < 4) return juego.ganar();
  if (speed > 0) return;
  if (strokes === 4) return juego.perder();
  const pull = { x: ball.x - enMundo.x, y: ball.y - enMundo.y };
  if (pulsado) isHeld = Math.hypot(pull.x, pull.y) < 0.6;
  if (!soltado || !isHeld) return;
  const power = 5 / Math.max(1, Math.hypot(pull.x, pull.y) / 4);
  Object.assign(ball, { vx: power * pull.x, vy: power * pull.y });
  isHeld = false;
  strokes += 1;
});
