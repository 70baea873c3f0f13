// The course, seen from above: a row of stretches, each closed by a hedge with one gap.
// The seed places the gaps, the coins, the thistles and the puddles.

const { tramos, monedas, cardos } = juego.ajustes;

/** Metres. The course runs along x from 0, between these two heights. */
const STRETCH = 10;
const BOTTOM = -5.85;
const TOP = 4.35;
const GAP = 3;
const ROWS = [-4, -2.4, -0.75, 0.9, 2.5];
const THISTLE_SPEED = 3.5;

export const START = { x: -3, y: -0.75 };
export const FINISH = tramos * STRETCH + 4;
export const VIEW = { izquierda: -8, derecha: FINISH + 6, abajo: -6.75, arriba: 6.75 };

export function buildCourse(): void {
  const { izquierda: left, derecha: right } = VIEW;
  mundo.gravedad = { x: 0, y: 0 };
  mundo.crear({
    cuerpo: "ninguno",
    x: (left + right) / 2,
    ancho: right - left,
    alto: 13.5,
    imagen: "cesped.svg",
    mosaico: 8,
  });
  mundo.crear({
    nombre: "muro",
    forma: "linea",
    puntos: [
      { x: left, y: BOTTOM },
      { x: right, y: BOTTOM },
      { x: right, y: TOP },
      { x: left, y: TOP },
    ],
    cerrada: true,
    visible: false,
  });
  mundo.crear({
    nombre: "meta",
    cuerpo: "fijo",
    sensor: true,
    x: FINISH,
    y: START.y,
    ancho: 1.7,
    alto: TOP - BOTTOM,
    imagen: "meta.svg",
    mosaico: 1.7,
  });

  const starts = Array.from({ length: tramos }, (_, index) => index * STRETCH);
  for (const x of starts) addHedge(x + STRETCH, azar.elegir(ROWS));
  azar.mezclar(starts).forEach((x, index) => {
    if (index < cardos) addThistle(x + STRETCH / 2);
    else addPuddle(x + STRETCH / 2);
  });

  // Shuffling the possible spots and taking the first few never puts two coins together.
  const spots = starts.flatMap((x) => [x + 2.3, x + STRETCH - 2.3]);
  for (const x of azar.mezclar(spots).slice(0, monedas)) addCoin(x, azar.elegir(ROWS));
}

/** Thistles roll from side to side. They too stand still for the owl. */
export function rollThistles(rolling: boolean): void {
  for (const thistle of mundo.piezas("cardo")) {
    if (thistle.y > TOP - 0.8) thistle.voltearX = true;
    if (thistle.y < BOTTOM + 0.8) thistle.voltearX = false;
    const way = thistle.voltearX ? -1 : 1;
    thistle.vy = rolling ? way * THISTLE_SPEED : 0;
    thistle.giro = thistle.vy;
  }
}

function addHedge(x: number, gapY: number): void {
  for (const [from, to] of [
    [BOTTOM, gapY - GAP / 2],
    [gapY + GAP / 2, TOP],
  ]) {
    mundo.crear({
      nombre: "seto",
      cuerpo: "fijo",
      x,
      y: (from + to) / 2,
      ancho: 1.1,
      alto: to - from,
      imagen: "seto.svg",
      mosaico: 1.1,
    });
  }
  // An arrow on the ground marks the gap, for people and for the bot.
  mundo.crear({
    nombre: "paso",
    forma: "linea",
    cuerpo: "ninguno",
    x,
    y: gapY,
    puntos: [
      { x: -0.2, y: 0.4 },
      { x: 0.2, y: 0 },
      { x: -0.2, y: -0.4 },
    ],
    grosor: 0.16,
    color: "#4ade8066",
  });
}

function addThistle(x: number): void {
  mundo
    .crear({
      nombre: "cardo",
      forma: "circulo",
      cuerpo: "cinematico",
      sensor: true,
      x,
      y: azar.elegir(ROWS),
      radio: 0.55,
      imagen: "cardo.svg",
      escala: 1.5,
      capa: 1,
    })
    .animar({ fotogramas: [0, 1], fps: 4 });
}

function addPuddle(x: number): void {
  mundo.crear({
    nombre: "charco",
    forma: "circulo",
    cuerpo: "fijo",
    sensor: true,
    x,
    y: azar.elegir(ROWS),
    radio: 1.4,
    imagen: "charco.svg",
    escala: 1.2,
  });
}

function addCoin(x: number, y: number): void {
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
