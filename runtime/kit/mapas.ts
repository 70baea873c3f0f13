// `greengames/mapas`: makes the pieces of an imported map.

/** Mounting options. */
export interface OpcionesDeMontaje {
  /**
   * At: where its bottom left corner goes. An LDtk level goes to its place in the world with `en:
   * nivel`.
   */
  en?: Punto;
  /** Tags: tags for every grid and fixed shape that collides. */
  etiquetas?: readonly string[];
  /**
   * Classes: by class, what makes those objects. It gets each one already moved by `en`, and may
   * return the piece, so that `quitar` removes it. Any other object is scenery.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a maker need not return its piece.
  clases?: Readonly<Record<string, (objeto: ObjetoDeTiled) => Pieza | void>>;
}

/** Mounted map. */
export interface MapaMontado {
  /** Grids: one for each of the map's `capas`. */
  readonly rejillas: readonly Rejilla[];
  /** Pieces: those made for its objects. */
  readonly piezas: readonly Pieza[];
  /** Remove (destroy). */
  quitar(): void;
}

/** A layer with parallax follows the camera part of the way, so it is moved only by the rest. */
function moved<Options extends Partial<Movimiento & Aspecto>>(
  options: Options,
  by: Punto,
): Options {
  const { x = 0, y = 0, paralaje = 1, paralajeX = 1, paralajeY = 1 } = options;
  return { ...options, x: x + by.x * paralaje * paralajeX, y: y + by.y * paralaje * paralajeY };
}

function movedObject(object: ObjetoDeTiled, by: Punto): ObjetoDeTiled {
  const { x, y, pieza, rotulo, colisiones } = object;
  return {
    ...object,
    x: x + by.x,
    y: y + by.y,
    pieza: moved(pieza, by),
    rotulo: rotulo && moved(rotulo, by),
    colisiones: colisiones?.map((shape) => moved(shape, by)),
  };
}

/** Its picture or its text, and its tile's shapes as fixed bodies. A bare shape makes nothing. */
function makeScenery(
  { pieza, rotulo, colisiones = [] }: ObjetoDeTiled,
  tags: readonly string[],
): Pieza[] {
  return [
    ...(pieza.imagen ? [mundo.crear({ ...pieza, cuerpo: "ninguno" })] : []),
    ...(rotulo ? [mundo.texto(rotulo)] : []),
    ...colisiones.map((shape) =>
      mundo.crear({ ...shape, cuerpo: "fijo", etiquetas: [...(shape.etiquetas ?? []), ...tags] }),
    ),
  ];
}

/** Mount map: makes a grid for each layer, and then the objects in their order. */
export function montarMapa(mapa: MapaDeTiled, opciones: OpcionesDeMontaje = {}): MapaMontado {
  const { en = { x: 0, y: 0 }, etiquetas = [], clases = {} } = opciones;
  const rejillas = mapa.capas.map(({ rejilla }) =>
    mundo.rejilla({ ...moved(rejilla, en), ...(rejilla.solidas && { etiquetas }) }),
  );
  const piezas = mapa.objetos.flatMap((written) => {
    const object = movedObject(written, en);
    if (!Object.hasOwn(clases, object.clase)) return makeScenery(object, etiquetas);
    return clases[object.clase]?.(object) || [];
  });
  return {
    rejillas,
    piezas,
    quitar() {
      for (const piece of [...rejillas, ...piezas]) piece.quitar();
    },
  };
}
