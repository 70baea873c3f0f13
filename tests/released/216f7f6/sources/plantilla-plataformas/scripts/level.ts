// Turns the Tiled map into pieces. To add a kind of thing, give an object a new class in Tiled and
// an entry in MAKERS.

const SENSOR = { cuerpo: "fijo", sensor: true } as const;

/** An enemy walks from end to end of the rectangle that was drawn for it. */
function createEnemy({ x, y, pieza: { ancho = 1 } }: ObjetoDeTiled): void {
  const reach = ancho / 2 - 0.5;
  const enemy = mundo.crear({
    etiquetas: ["peligro", "enemigo"],
    forma: "circulo",
    cuerpo: "cinematico",
    sensor: true,
    x: x + reach * (2 * azar.numero() - 1),
    y: y - 0.1,
    vx: juego.ajustes.velocidadEnemigos * azar.elegir([-1, 1]),
    radio: 0.32,
    imagen: "enemigo.svg",
    escala: 1.5,
  });
  enemy.animar({ fotogramas: [0, 1], fps: 5 });
  juego.alCuadro(() => {
    if ((enemy.x - x) * Math.sign(enemy.vx) > reach) enemy.vx = -enemy.vx;
  });
}

const MAKERS: Record<string, (object: ObjetoDeTiled) => void> = {
  moneda({ pieza }) {
    const coin = mundo.crear({ ...pieza, ...SENSOR, imagen: "moneda.svg" });
    coin.animar({ fotogramas: [0, 1, 2, 3, 4, 5] });
  },
  bandera({ pieza }) {
    mundo.crear({ ...pieza, ...SENSOR, imagen: "bandera.svg" });
  },
  meta({ pieza }) {
    mundo.crear({ ...pieza, ...SENSOR, imagen: "meta.svg" }).animar({ fotogramas: [0, 1, 2, 3] });
  },
  enemigo: createEnemy,
};

/** Tiles with a shape, or of the class `solida` or `plataforma`, collide. Spikes are this game's own. */
function createLayer({ rejilla, losetas }: CapaDeTiled): void {
  const grid = mundo.rejilla({ ...rejilla, etiquetas: ["suelo"] });
  for (let row = 0; row < grid.filas; row++) {
    for (let column = 0; column < grid.columnas; column++) {
      // The top bits of a value say how the tile is flipped.
      if (losetas[grid.leer(column, row) & 0xfffffff]?.clase !== "pinchos") continue;
      const { x, y } = grid.centro(column, row);
      const box = { x, y: y - 0.3, ancho: 0.7, alto: 0.4 };
      mundo.crear({ ...box, ...SENSOR, etiquetas: ["peligro"], visible: false });
    }
  }
}

function createBackdrop(map: MapaDeTiled): void {
  const far = { cuerpo: "ninguno", capa: -100 } as const;
  mundo.crear({ ...far, imagen: "fondo.svg", ancho: 21.4, alto: 12, paralaje: 0 });
  const hills = { imagen: "lejos.svg", x: map.columnas / 2, y: 1, alto: 12, mosaico: 21.4 };
  mundo.crear({ ...far, ...hills, ancho: map.columnas * 2, paralaje: 0.3 });
}

/** Returns where the hero starts. */
export function buildLevel(map: MapaDeTiled): Punto {
  createBackdrop(map);
  for (const layer of map.capas) createLayer(layer);
  // Walls at both ends.
  for (const x of [-0.5, map.columnas + 0.5]) {
    mundo.crear({ cuerpo: "fijo", x, alto: map.filas * 4, visible: false });
  }
  for (const object of map.objetos) {
    if (object.clase === "inicio") continue;
    const make = MAKERS[object.clase];
    if (!make) throw new Error(`el objeto ${object.id} tiene una clase sin uso: "${object.clase}"`);
    make(object);
  }
  const start = map.objetos.find(({ clase }) => clase === "inicio");
  if (!start) throw new Error('al mapa le falta un objeto de la clase "inicio"');
  return { x: start.x, y: start.y };
}
