// The pad is behind a ridge. The ship must meet it slowly and upright, on little fuel.

mundo.gravedad = { x: 0, y: -2 };
pantalla.camara.zoom = 20;
const padX = 12 + azar.entero(0, 6);
mundo.crear({ nombre: "rock", cuerpo: "fijo", y: -13, ancho: 80, alto: 2 });
mundo.crear({
  nombre: "rock",
  cuerpo: "fijo",
  forma: "poligono",
  puntos: [
    { x: -6, y: -12 },
    { x: 8, y: -12 },
    { x: 2, y: 4 },
  ],
});
mundo.crear({ nombre: "pad", cuerpo: "fijo", x: padX, y: -11.8, ancho: 3, alto: 0.4 });
const ship = mundo.crear({ x: -18, y: 8, ancho: 1, alto: 1.2, color: "#4ade80" });
let fuel = 9;

juego.alCuadro((dt) => {
  ship.giro = -2 * entrada.eje("x");
  if (entrada.mantenida("motor") && fuel > 0) {
    fuel -= dt;
    const push = 5 * ship.masa;
    ship.aplicarFuerza(-Math.sin(ship.angulo) * push, Math.cos(ship.angulo) * push);
  }
  if (Math.abs(ship.x) > 24 || ship.y > 14) juego.perder();
});

ship.alTocar((other, { velocidad }) => {
  const isGentle = velocidad < 1.2 && Math.abs(ship.vx) < 1 && Math.abs(ship.angulo) < 0.2;
  if (other.es("pad") && isGentle) juego.ganar();
  else juego.perder();
});
