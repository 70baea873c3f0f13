// A game whose open part comes from one stream of numbers, and whose secrets from another.

export const STREAM = `const stream = (seed) => {
  let state = (seed ** 3 * 7919) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
};`;

/**
 * Each does something that the first seat must not notice, with `hidden()` for its numbers. Where
 * `seat` is 1 in place of 2, that seat is meant to notice it.
 */
export const SECRETS = {
  piece: "keep(pantalla.texto({ texto: String(hidden()), visiblePara: [seat] }))",
  child: "keep(pantalla.crear({ x: hidden(), padre: folders[seat] }))",
  invisible: "keep(pantalla.crear({ x: hidden(), visible: seat === 1 }))",
  transparent: "keep(pantalla.crear({ x: hidden(), opacidad: seat === 1 ? 1 : 0 }))",
  blank: "keep(pantalla.crear({ x: hidden(), color: seat === 1 ? '#fff' : '' }))",
  mask: `keep(pantalla.crear({ mascara:
    keep(pantalla.crear({ nombre: 'secret', x: hidden(), visible: false, visiblePara: [seat] })) }))`,
  joint: `const [a, b] = [0, 1].map((y) => keep(mundo.crear({ x: 900 + hidden(), y, cuerpo: "dinamico",
      sensor: true, visible: false, visiblePara: [seat] })));
    mundo.unir({ tipo: "cuerda", a, b, color: "#fff" })`,
  cells: "grids[seat].poner(0, 0, 1 + Math.floor(hidden() * 9))",
  camera: "pantalla.camaraDe(seat).x = hidden(); pantalla.camaraDe(2).seguir(marker)",
  sound: "sonido.tocar('a.wav', { volumen: hidden(), jugador: seat })",
  loop: "hum?.parar(); hum = sonido.bucle('a.wav', { volumen: hidden(), jugador: seat })",
  particles: "pantalla.particulas({ x: hidden(), y: 0, jugador: seat })",
  shake: "pantalla.camaraDe(seat).sacudir(hidden(), 1)",
  typing: "entrada.jugador(seat).escribiendo = hidden() < 0.5",
  moves: "moves[seat] = [hidden()]",
  // None of these is ever sent, so what is drawn stands in for them.
  facts: `Object.assign(marker, { nombre: \`\${hidden()}\`, etiquetas: [\`\${hidden()}\`], friccion: hidden(),
      visiblePara: hidden() < 0.5 ? [1] : [1, 2] });
    marker.datos.card = hidden();
    juego.puntaje = hidden();
    juego.anotar("card", hidden());
    juego.guardar(hidden());
    console.log(hidden());
    if (seat === 1) marker.grosor = hidden()`,
};

/** `shown` names the one secret that the first seat is given. */
export const generatedScene = (seed, world, shown) => `${STREAM}
  const [open, hidden] = [stream(${seed}), stream(${seed + 100 + world * 100})];
  const pick = (list, draw) => list[Math.floor(draw() * list.length)];
  const [secrets, pieces, moves] = [[], [], { 1: [0], 2: [0] }];
  const keep = (piece) => (secrets.push(piece), piece);
  const bySeat = (make) => ({ 1: make([1]), 2: make([2]) });
  const folders = bySeat((visiblePara) => pantalla.crear({ color: "", visiblePara }));
  const grids = bySeat((visiblePara) => pantalla.rejilla({ columnas: 2, filas: 2, visiblePara }));
  const marker = mundo.crear({ x: -900, cuerpo: "fijo", visiblePara: [1] });
  pantalla.boton({ x: 50, y: 50, ancho: 80, alto: 80, texto: "shared" });
  let hum, song;
  const turn = () => 1 + ((reloj.cuadro >> 4) % 2);
  juego.turnos({ turno: turn, acciones: () => moves[turn()], etiqueta: String, jugar() {}, vista: () => 0 });

  // Pieces that come into view in the order of their making, under one that is always there.
  const deck = Array.from({ length: 60 }, (_, x) => pantalla.crear({ x, visible: false }));
  pantalla.crear({});

  const living = () => pick(pieces.filter((piece) => piece.existe), open);
  const OPEN = [
    () => pieces.push(pantalla.crear({ x: open(), capa: pick([0, 1], open), padre: open() < 0.2 ? living() : undefined })),
    () => pieces.push(pantalla.texto({ texto: \`\${open()}\`, visiblePara: pick([[], [1], [2], [1, 3]], open) })),
    () => pieces.push(pantalla.crear({ color: pick(["", "#f00"], open), ordenY: true, y: open() })),
    () => pieces.push(pantalla.crear({ mascara: pantalla.crear({ x: open(), visible: false }) })),
    () => Object.assign(living() ?? {}, { x: open() }),
    () => Object.assign(living() ?? {}, { visible: open() < 0.7 }),
    () => open() < 0.3 && living()?.quitar(),
    () => grids[1].poner(1, 1, 1 + Math.floor(open() * 9)),
    () => (song?.parar(), (song = sonido.bucle("b.wav", { volumen: open() }))),
    () => mundo.unir({ tipo: "cuerda", a: marker, color: "#0f0",
      b: mundo.crear({ x: -900, y: -1, cuerpo: "dinamico", sensor: true, escalaGravedad: 0 }) }),
  ];
  const HIDDEN = [${Object.entries(SECRETS).map(
    ([kind, code]) => `() => { const seat = ${kind === shown ? 1 : 2}; ${code}; }`,
  )}];
  juego.alCuadro(() => {
    while (hidden() < 0.6) pick(HIDDEN, hidden)();
    if (hidden() < 0.3 && ${shown === undefined}) secrets.pop()?.quitar();
    pick(OPEN, open)();
    Object.assign(deck[reloj.cuadro] ?? {}, { visible: true });
  });`;
