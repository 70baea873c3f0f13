// @ts-nocheck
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
reloj.despues(3, () => juego.terminar());
