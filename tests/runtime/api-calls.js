// A game that makes random calls to the whole API, good and bad, from every kind of callback. Each
// result and each error message goes into the fingerprint, so two runs agree only if all of them do.

const odd = [
  NaN,
  Infinity,
  -1,
  0,
  -0,
  1e300,
  2 ** 53,
  1e-9,
  "3",
  "",
  null,
  undefined,
  true,
  {},
  [],
  5n,
];
const pieces = [];
const joints = [];
const handles = [];
let trail = 0;
let failures = 0;
let depth = 0;

const pick = (list) => list[azar.entero(0, Math.max(0, list.length - 1))];
const or = (value) => (azar.suerte(0.02) ? pick(odd) : value);
const number = (low, high) => or(low + azar.numero() * (high - low));
const whole = (low, high) => or(azar.entero(low, high));
const flag = () => or(azar.suerte(0.5));
const point = () => or({ x: number(-6, 6), y: number(-2, 8) });
const label = () => or(pick(["a", "b", "c"]));
const piece = () => pick(pieces);
const meddle = () => depth < 2 && azar.suerte(0.3) && act();
const cell = () => whole(0, 3);

const traits = {
  x: () => number(-6, 6),
  y: () => number(0, 8),
  angulo: () => number(-4, 4),
  vx: () => number(-30, 30),
  giro: () => number(-20, 20),
  ancho: () => number(0.005, 3),
  radio: () => number(0.005, 1),
  densidad: () => number(0.01, 50),
  friccion: () => number(0, 2),
  rebote: () => number(0, 1.2),
  escalaGravedad: () => number(-1, 2),
  sensor: flag,
  rapida: flag,
  unSentido: flag,
  sinRotacion: flag,
  nombre: label,
  etiquetas: () => or([label()]),
  ignora: () => or([label()]),
  color: () => or(pick(["#123", "#aabbcc80"])),
  cuerpo: () => or(pick(["dinamico", "dinamico", "fijo", "cinematico", "ninguno"])),
};

function options(base) {
  const keys = azar.mezclar(Object.keys(traits)).slice(0, 4);
  return { ...point(), ...base, ...Object.fromEntries(keys.map((key) => [key, traits[key]()])) };
}

const corners = () =>
  Array.from({ length: azar.entero(2, 6) }, () => ({ x: number(-1, 1), y: number(-1, 1) }));
const kinds = ["bisagra", "deslizante", "rueda", "distancia", "cuerda", "soldadura"];

const calls = [
  () => pieces.push(mundo.crear(options({ forma: pick(["caja", "circulo", "capsula"]) }))),
  () => pieces.push(mundo.crear(options({}))),
  () =>
    pieces.push(mundo.crear(options({ forma: pick(["poligono", "linea"]), puntos: corners() }))),
  () =>
    pieces.push(
      mundo.rejilla({
        ...point(),
        columnas: 2,
        celdas: [cell(), cell(), cell(), cell()],
        solidas: [1, 2],
        plataformas: [3],
      }),
    ),
  () =>
    pieces.push(
      pantalla.boton({ x: 480, y: 270, ancho: number(0, 900), alto: 400, alPulsar: meddle }),
    ),
  () => pieces.push(pantalla.texto({ texto: or("ñ\ud800") })),
  () =>
    joints.push(
      mundo.unir({
        tipo: pick(kinds),
        a: piece(),
        b: piece(),
        ancla: point(),
        fuerzaMotor: number(0, 50),
        frecuencia: pick([0, 3]),
        chocan: flag(),
      }),
    ),
  () => Object.assign(pick(joints), { velocidadMotor: number(-5, 5) }).posicion,
  () => pick(joints).fuerza,
  () => pick(joints).quitar(),
  () => piece().quitar(),
  () => pieces.length > 25 && pieces.shift().quitar(),
  () => pieces.length > 25 && pieces.shift().quitar(),
  () => {
    const key = pick(Object.keys(traits));
    piece()[key] = traits[key]();
  },
  () => piece()[pick([...Object.keys(traits), "masa", "enSuelo", "existe"])],
  () => piece().aplicarImpulso(number(-9, 9), number(-9, 9), point()),
  () =>
    piece().aplicarFuerza(1, 1, {
      get x() {
        return meddle() ? 1 : 0;
      },
      y: 0,
    }),
  () =>
    piece()
      .contactos()
      .map((other) => other.id),
  () => piece().poner(whole(0, 1), whole(0, 1), cell()),
  () => piece().animar({ fotogramas: [cell(), cell()], fps: number(0, 60) }),
  () => handles.push(piece().alTocar(meddle), piece().alSeparar(label(), meddle)),
  () => handles.push(reloj[pick(["despues", "cada"])](number(0, 1), meddle)),
  () => pick(handles).cancelar(),
  () => reloj.esperar(number(0, 0.2)).then(meddle),
  () => mundo.rayo(point(), point(), { sensores: flag() })?.distancia,
  () =>
    mundo.enZona({ ...point(), [pick(["radio", "ancho"])]: number(0, 4) }).map((found) => found.id),
  () => Object.assign(mundo, { gravedad: { x: number(-1, 1), y: number(-12, 2) } }).gravedad,
  () => pantalla.camara.seguir(piece(), { suavizado: number(0, 0.9) }),
  () => sonido.tocar(label(), { tono: number(0.5, 2) }),
  () => juego.anotar(label(), or(azar.mezclar([1, "\udc00", 3]))),
  () => [entrada.eje("x"), entrada.pulsada("saltar"), entrada.puntero.enMundo],
];

const groups = [];
const loops = [];
const seat = () => whole(1, 2);
const phrase = () => or(pick(["ab a", { es: "a", en: "ab ba" }]));
const space = () => pick([mundo, pantalla]);

if (juego.grupo) {
  Object.assign(traits, {
    padre: () => or(azar.suerte(0.3) ? null : piece()),
    mascara: () => or(piece()),
    datos: () => or({ vida: number(0, 9), otra: piece(), nombre: label() }),
    anclaX: () => number(-1, 2),
    anclaY: () => number(-1, 2),
    ordenY: flag,
    mezcla: () => or(pick(["normal", "suma", "multiplica", "luz"])),
    esquinas: () => number(-1, 9),
    paralajeX: () => number(0, 2),
    paralajeY: () => number(0, 2),
    visiblePara: () => or([seat()]),
    umbralRebote: () => number(0, 3),
    opacidad: () => number(-1, 2),
    escalaX: () => number(-2, 2),
  });
  const assign = (object, key, value) => Object.assign(object, { [key]: value })[key];
  calls.push(
    () => groups.push(juego.grupo(() => act() && act())),
    () => pick(groups).dentro(meddle),
    () => pick(groups).terminar(),
    () => pick(groups).activo && handles.push(pick(groups).alTerminar(meddle)),
    () => pieces.push(space().crear({ padre: piece(), ...point() })),
    () => [piece().absoluta, piece().hijas.length, piece().animando],
    () => assign(piece(), "puntos", corners()),
    () => assign(piece().datos, "vida", number(0, 9)),
    () => piece().animar({ fotogramas: [cell(), cell()], ms: [whole(1, 90), whole(1, 90)] }),
    () => Object.assign(piece(), { imagen: "a.json" }).animar(label(), { bucle: flag() }),
    () =>
      space()
        .texto({ texto: phrase(), ancho: number(0, 30) })
        .medir(),
    () => pantalla.boton({ texto: phrase(), bordeTexto: or("#000") }).medir(),
    () => {
      const formas = { 1: [corners().slice(0, 3)] };
      const celdas = [[cell(), cell()]];
      return pieces.push(mundo.rejilla({ ...point(), celdas, altoCelda: number(0.5, 2), formas }));
    },
    () => assign(mundo, "ritmo", or(pick([0, 0.3, 1, 1, 1]))),
    () => assign(mundo, "ambiente", or("#223")),
    () => handles.push(mundo.reloj[pick(["despues", "cada"])](number(0, 1), meddle)),
    () => azar.suerte(0.1) && handles.push(mundo.alCuadro(() => azar.suerte(0.1) && meddle())),
    () => [mundo.reloj.ahora, mundo.reloj.cuadro, Date.now()],
    () => loops.push(sonido.bucle(label(), { balance: number(-2, 2) })),
    () => assign(pick(loops), pick(["volumen", "tono", "balance"]), number(0, 2)),
    () => pick(loops).suena && pick(loops).parar(),
    () => sonido.musica(label(), { fundido: number(0, 2) }),
    () => space().particulas({ ...point(), imagen: label(), fotograma: cell() }),
    () => pantalla.camaraDe(seat()).seguir(piece()),
    () => assign(pantalla.camaraDe(seat()), "angulo", number(-4, 4)),
    () => pantalla.camaraDe(seat())[pick(["aMundo", "aPantalla"])](point()),
    () => assign(entrada.jugador(seat()), "escribiendo", flag()),
    () => [entrada.letra, entrada.editar(label(), cell()), entrada.puntero.rueda],
    () => [entrada.jugadores, entrada.enLinea, entrada.ocupado, entrada.jugador(seat()).conectado],
  );
  let toMove = 1;
  const turns = juego.turnos({
    turno: () => toMove,
    acciones: () => [1, 2],
    etiqueta: String,
    vista: (player) => player * toMove,
    jugar(action) {
      toMove = action;
    },
  });
  calls.push(() => turns.jugar(seat(), seat()));
}

if (mundo.cercanas) {
  const grids = [];
  const flows = [];
  const place = () => or(pick([point(), { columna: whole(-1, 3), fila: whole(-1, 3) }]));
  const walking = () => or({ diagonales: flag(), costos: or({ 2: number(0.5, 9), 3: Infinity }) });
  const ids = (found) => found.map(({ id }) => id);
  const grid = () => {
    if (!grids.at(-1)?.existe || azar.suerte(0.2)) {
      const celdas = Array.from({ length: 16 }, () => pick([0, 0, 0, 0, 1, 2, 2, 3]));
      grids.push(mundo.rejilla({ x: -6, y: 8, celda: 3, columnas: 4, celdas }));
      pieces.push(grids.at(-1));
    }
    return grids.at(-1);
  };
  calls.push(
    () => [azar.entre(number(-2, 1), number(0, 3)), piece().espacio, entrada.puntero.enInterfaz],
    () => ids(space().cercanas(pick([point(), piece()]), number(0, 9), pick([label(), undefined]))),
    () => space().masCercana(point(), pick([label(), undefined]))?.id,
    () => mundo.rayo(point(), point())?.unSentido,
    () => grid().camino(place(), pick([place(), [place(), place()]]), walking()),
    () => flows.push(grid().flujo(place(), walking())),
    () => pick(flows)[pick(["distancia", "siguiente", "camino"])](place()),
  );
}

// A callback of the kit's that throws would end the match, so it is given only what it can use.
if (typeof kit !== "undefined") {
  const real = (low, high) => azar.entre(low, high);
  const spot = () => ({ x: real(-6, 6), y: real(-2, 8) });
  const families = [
    "seno",
    "cuadratica",
    "cubica",
    "quintica",
    "exponencial",
    "circular",
    "retroceso",
    "elastica",
    "rebote",
  ];
  const curve = () => `${pick(families)}-${pick(["entrada", "salida", "ambas"])}`;
  const side = () => pick(["inicio", "centro", "fin"]);
  const lines = [];
  calls.push(
    () => {
      const [a, b] = [kit.vector(spot()), kit.polar(real(-4, 4), real(0, 3))];
      const moved = a.mas(b).menos(spot()).por(2).girado(b.angulo).limitado(9).conLargo(a.largo);
      const near = [moved.interpolado(b, real(0, 1)), moved.acercado(b, 1), kit.direccion(a, b)];
      return [
        near,
        a.productoEscalar(b),
        a.productoCruz(b),
        kit.velocidadDe(piece()).comoVelocidad,
      ];
    },
    () => [kit.distancia(piece(), spot()), kit.anguloHacia(piece(), spot())],
    () => {
      const names = [
        "limitar",
        "interpolar",
        "proporcion",
        "acercar",
        "envolver",
        "giroEntre",
        "girarHacia",
      ];
      return kit[pick(names)](real(-9, 9), real(-9, 0), real(0, 9));
    },
    () => [kit.suavizar(curve(), real(0, 1)), kit.interpolarColor("#f80", "", real(0, 1))],
    () => {
      const options = {
        curva: curve(),
        espera: pick([0, 0.1]),
        veces: azar.entero(1, 2),
        vaiven: azar.suerte(0.3),
      };
      const goals = { ...pick([spot(), {}]), opacidad: real(0, 1), color: "#4ade80" };
      handles.push(kit.transicion(piece(), goals, real(0, 0.5), options));
      return handles.at(-1).then(meddle);
    },
    () => {
      const base = pick([{}, pantalla.panel({}), pantalla.boton({ texto: "aa a" })]);
      lines.push(pick([kit.fila, kit.columna])(base, { alinear: side(), repartir: side() }));
      for (const texto of ["a", "aaa"]) pantalla.texto({ padre: lines.at(-1), texto });
      kit.acomodar(lines.at(-1));
      return lines.at(-1).ancho;
    },
    () => pick(lines).hijas[0].quitar(),
    () => {
      const ordenes = () => ({
        x: entrada.eje("x"),
        saltar: entrada.mantenida("saltar"),
        bajar: azar.suerte(0.1),
      });
      const hero = kit.crearHeroe(spot(), { ordenes, saltosEnElAire: 1, alAterrizar: meddle });
      hero.lanzar(real(0, 1));
      return hero.postura;
    },
  );
}

function act() {
  let text;
  depth += 1;
  try {
    text = JSON.stringify(pick(calls)()) ?? "";
  } catch (error) {
    failures += 1;
    text = error.message;
  }
  depth -= 1;
  for (const letter of text) trail = (Math.imul(trail, 31) + letter.charCodeAt(0)) | 0;
  juego.puntaje += 1;
  return true;
}

mundo.crear({ cuerpo: "fijo", y: -2, ancho: 60 });
juego.alCuadro(() => {
  for (let i = 0; i < 6; i++) act();
  juego.anotar("rastro", trail);
  juego.anotar("fallidas", failures);
});
reloj.despues(3, () => juego.terminar({ ganador: 2, motivo: { es: "fin", en: "end" } }));
