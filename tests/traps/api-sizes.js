// Gives hostile sizes to every member and option of the API. `juego.ajustes.words` has each word of
// the declarations. What comes of each try is published, and so reaches the fingerprint.

const { words } = juego.ajustes;
/** Writing one out would only end the match, and with it the other tries. */
const sparse = (length) => Object.assign([], { length, toJSON: () => 0, toString: () => "0" });
const numbers = [2 ** 16 + 1, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 2 ** 32 + 1, 2 ** 53, 1e300];
const hostile = [
  ...numbers,
  "😀".repeat(4096),
  "😀".repeat(4097),
  sparse(2 ** 29 + 1),
  sparse(2 ** 32 - 1),
  Array(256).fill(2 ** 31 - 1),
  Array(256).fill("a".repeat(1024)),
  { x: 1e6, y: -1e6 },
];

let places = 0;
const body = (cuerpo = "cinematico") => mundo.crear({ cuerpo, x: 2 * (places++ % 1000) });
const grid = { columnas: 2, filas: 2, solidas: true };
const joint = () => ({ tipo: "bisagra", a: body(), b: body("dinamico") });
const subjects = {
  azar: () => azar,
  entrada: () => entrada,
  juego: () => juego,
  mundo: () => mundo,
  pantalla: () => pantalla,
  reloj: () => reloj,
  sonido: () => sonido,
  global: () => globalThis,
  camera: () => pantalla.camara,
  piece: () => body("dinamico"),
  button: () => pantalla.boton({}),
  grid: () => mundo.rejilla(grid),
  joint: () => mundo.unir(joint()),
  flow: () => mundo.rejilla(grid).flujo({ columna: 0, fila: 0 }),
};
const takers = {
  piece: (option) => mundo.crear(option),
  button: (option) => pantalla.boton(option).medir(),
  grid: (option) => mundo.rejilla({ ...grid, ...option }),
  joint: (option) => mundo.unir({ ...joint(), ...option }),
  zone: (option) => mundo.enZona({ x: 0, y: 0, ...option }),
  ray: (option) => mundo.rayo({ x: -1, y: 0 }, { x: 1, y: 0 }, option),
  ways: (option) => mundo.rejilla(grid).flujo([], option),
  burst: (option) => mundo.particulas({ x: 0, y: 0, ...option }),
  animation: (option) => body().animar({ fotogramas: [1, 2], ...option }),
  sound: (option) => sonido.tocar("a.wav", option),
  follow: (option) => pantalla.camara.seguir(body(), option),
};
const ENDINGS = ["ganar", "perder", "terminar"];

let tried = 0;

function outcome(attempt) {
  try {
    const result = attempt();
    return typeof result === "number" ? String(result) : typeof result;
  } catch (error) {
    return error.message;
  }
}

function* uses(make, word, value) {
  if (typeof make()[word] !== "function") return yield () => Reflect.set(make(), word, value);
  for (const list of [[value], [value, value, value], [0, value], [0, 0, value], ["a", value]]) {
    yield () => make()[word](...list);
  }
}

/** A frame for each member or option, which leaves nothing behind. */
async function tryAll(name, attempts) {
  const group = juego.grupo();
  juego.vigilar("last", () => name);
  juego.anotar(
    "outcomes",
    group.dentro(() => attempts().map(outcome)),
  );
  juego.anotar("tried", ++tried);
  await reloj.esperar(0);
  group.terminar();
}

for (const [name, make] of Object.entries(subjects)) {
  const subject = make();
  for (const word of words.filter((word) => word in subject && !ENDINGS.includes(word))) {
    if (name === "global" && !/Timeout|Interval/.test(word)) continue;
    await tryAll(`${name}.${word}`, () => hostile.flatMap((value) => [...uses(make, word, value)]));
  }
}
for (const [name, take] of Object.entries(takers)) {
  for (const word of words) {
    const group = juego.grupo();
    const refusal = group.dentro(() => outcome(() => take({ [word]: null })));
    group.terminar();
    if (/opcion-inexistente/.test(refusal)) continue;
    await tryAll(`${name}: ${word}`, () => hostile.map((value) => () => take({ [word]: value })));
  }
}
juego.terminar();
