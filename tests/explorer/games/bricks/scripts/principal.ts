// A paddle that follows the pointer, one ball, and a wall of bricks. The script does its own physics.

const paddle = pantalla.crear({ x: 480, y: 510, ancho: 110, alto: 14, color: "#4ade80" });
const ball = pantalla.crear({ forma: "circulo", x: 480, y: 300, radio: 8 });
const speed = { x: azar.entero(-150, 150), y: 380 };
let bricks = Array.from({ length: 30 }, (_, index) => {
  const [x, y] = [75 + 90 * (index % 10), 70 + 30 * Math.floor(index / 10)];
  return pantalla.crear({ x, y, ancho: 84, alto: 24, color: "#ff9147" });
});

const hits = (piece: Pieza) =>
  Math.abs(ball.x - piece.x) < piece.ancho / 2 + 8 &&
  Math.abs(ball.y - piece.y) < piece.alto / 2 + 8;

juego.alCuadro((dt) => {
  paddle.x += Math.max(-14, Math.min(14, entrada.puntero.x - paddle.x));
  ball.x += speed.x * dt;
  ball.y += speed.y * dt;
  if ((ball.x < 8 && speed.x < 0) || (ball.x > 952 && speed.x > 0)) speed.x *= -1;
  if (ball.y < 8) speed.y = Math.abs(speed.y);
  if (speed.y > 0 && hits(paddle))
    Object.assign(speed, { x: 6 * (ball.x - paddle.x), y: -speed.y });
  const brick = ball.y < 160 && bricks.find(hits);
  if (brick) {
    brick.quitar();
    bricks = bricks.filter((other) => other !== brick);
    speed.y *= -1;
  }
  if (bricks.length === 0) juego.ganar();
  else if (ball.y > 560) juego.perder();
});
