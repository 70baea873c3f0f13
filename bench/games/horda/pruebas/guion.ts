bot.espera({ resultados: ["victoria", "derrota"], puntajeMinimo: 300 });
const RANK = [
  "Multi",
  "Rapid",
  "Pierce",
  "Heavy",
  "Magnet",
  "Boots",
  juego.ajustes.coop ? "2" : "1",
];
bot.alCuadro(() => {
  if (bot.leer("phase") !== "play" || reloj.cuadro % 6) return;
  mundo.piezas("hero").forEach((h, i) => {
    const hx = h.x,
      hy = h.y;
    let x = (22 - hx) * 0.03,
      y = (15 - hy) * 0.03;
    for (const e of mundo.enZona({ x: hx, y: hy, radio: 3.5, etiqueta: "enemy" })) {
      const dx = hx - e.x,
        dy = hy - e.y,
        d = dx * dx + dy * dy;
      x += (2 * dx) / d;
      y += (2 * dy) / d;
    }
    let best = 50,
      gx = 0,
      gy = 0;
    for (const g of mundo.piezas("gem")) {
      const d = Math.hypot(g.x - hx, g.y - hy);
      if (d < best) {
        best = d;
        gx = (g.x - hx) / d;
        gy = (g.y - hy) / d;
      }
    }
    const me = bot.jugador(i + 1);
    me.eje("x", 2 * (x + gx * 0.7));
    me.eje("y", 2 * (y + gy * 0.7));
  });
});
for (;;) {
  await bot.esperarHasta(() => pantalla.buscar("choice"));
  await reloj.esperar(1);
  const rank = (b: Pieza) => {
    const r = RANK.findIndex((n) => (b as Boton).texto.startsWith(n));
    return r < 0 ? 99 : r;
  };
  await bot.clic(pantalla.piezas("choice").sort((a, b) => rank(a) - rank(b))[0]);
}
