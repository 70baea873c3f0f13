// The smallest game of the catalogue: collect the coins, keep off the beetles, beat the clock.
// Nothing here is random, so every seed plays the same match.

const { monedas, escarabajos, ritmo, segundos } = juego.ajustes;

/** Metres per second. */
const SPEED = 6;
/** A difficulty takes the first few of each list. */
const COIN_SPOTS = [
  [-2.5, 2.5],
  [8.5, -2],
  [9, 3.5],
  [2.5, -4],
  [-9, -4.5],
  [-9, 3.5],
  [2.5, 3],
  [-2.5, -4],
  [9.5, -4.5],
  [-9.5, -0.5],
];
const BEETLE_LANES = [0, 5.5, -5.5, 0, 5.5];

// The courtyard, seen from above. `mundo` is in metres, and the screen shows 24 by 13.5 of them.
mundo.gravedad = { x: 0, y: 0 };
mundo.crear({ cuerpo: "ninguno", ancho: 24, alto: 13.5, imagen: "fondo.svg" });
mundo.crear({
  nombre: "muro",
  forma: "linea",
  puntos: [
    { x: -11, y: -5.8 },
    { x: 11, y: -5.8 },
    { x: 11, y: 5 },
    { x: -11, y: 5 },
  ],
  cerrada: true,
  friccion: 0,
  visible: false,
});

for (const [x, y] of COIN_SPOTS.slice(0, monedas)) {
  mundo
    .crear({
      nombre: "moneda",
      forma: "circulo",
      cuerpo: "fijo",
      sensor: true,
      x,
      y,
      imagen: "moneda.svg",
      escala: 1.4,
    })
    .animar({ fotogramas: [0, 1, 2, 3, 4, 5] });
}

BEETLE_LANES.slice(0, escarabajos).forEach((x, index) => {
  const beetle = mundo.crear({
    nombre: "escarabajo",
    forma: "circulo",
    cuerpo: "cinematico",
    sensor: true,
    x,
    imagen: "escarabajo.svg",
    escala: 1.5,
  });
  beetle.animar({ fotogramas: [0, 1] });
  juego.alCuadro(() => {
    // Setting the speed, and not the position, lets the physics see the whole way.
    const goal = -0.4 - 4.5 * Math.sin(ritmo * reloj.ahora + index * 1.1);
    beetle.vy = 5 * (goal - beetle.y);
    beetle.voltearY = beetle.vy < 0;
  });
});

const hero = mundo.crear({
  nombre: "jugador",
  forma: "circulo",
  x: -9,
  y: -2,
  sinRotacion: true,
  imagen: "heroe.svg",
  escala: 1.5,
});

// `pantalla` is in pixels, and is drawn over the world.
pantalla.panel({ x: 480, y: 34, ancho: 720, alto: 48, redondeo: 24, color: "#0e1b2bdd" });
pantalla.crear({ x: 148, y: 34, ancho: 38, alto: 38, imagen: "moneda.svg" });
const label = { y: 34, tamano: 28, negrita: true };
const goal = { es: "¡Recoge todas las monedas!", en: "Collect all the coins!" };
pantalla.texto({ ...label, x: 495, color: "#f6f1df", texto: goal });
const score = pantalla.texto({ ...label, x: 222, color: "#ffc94a", texto: `0 / ${monedas}` });
const timer = pantalla.texto({ ...label, x: 785, color: "#56c7f2", texto: `${segundos} s` });

sonido.musica("musica.wav", { volumen: 0.35 });

juego.alCuadro(() => {
  const x = entrada.eje("x");
  const y = entrada.eje("y");
  // A diagonal is no faster than a straight line.
  const speed = SPEED / Math.max(1, Math.hypot(x, y));
  hero.vx = x * speed;
  hero.vy = y * speed;
  if (x !== 0) hero.voltearX = x < 0;
  hero.animar({ fotogramas: x === 0 && y === 0 ? [0] : [2, 3, 4, 5] });
  timer.texto = `${Math.ceil(segundos - reloj.ahora)} s`;
});

hero.alTocar("moneda", (coin) => {
  mundo.particulas({ x: coin.x, y: coin.y, color: "#ffc94a", tamano: 0.2, velocidad: 5 });
  coin.quitar();
  sonido.tocar("moneda.wav", { volumen: 0.5, tono: 1 + juego.puntaje / 20 });
  juego.puntaje += 1;
  score.texto = `${juego.puntaje} / ${monedas}`;
  if (juego.puntaje === monedas) {
    sonido.tocar("victoria.wav", { volumen: 0.6 });
    juego.ganar();
  }
});

function lose(motivo: Frase): void {
  hero.animar({ fotogramas: [8] });
  pantalla.camara.sacudir(8, 0.3);
  sonido.tocar("derrota.wav", { volumen: 0.6 });
  juego.perder({ motivo });
}

hero.alTocar("escarabajo", () =>
  lose({ es: "Te alcanzó un escarabajo.", en: "A beetle got you." }),
);
reloj.despues(segundos, () => lose({ es: "Se acabó el tiempo.", en: "Time ran out." }));
