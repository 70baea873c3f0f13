// Publishes the API's members, in the order and with the attributes that script sees.
function keys(object: object): string[] {
  const found: string[] = [];
  for (let at = object; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const [name, about] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      const marks = [about.enumerable, about.configurable, about.writable, about.get, about.set];
      found.push(`${name}:${marks.map((mark) => (mark ? 1 : 0)).join("")}`);
    }
    found.push(Object.isExtensible(at) ? "open" : "closed");
  }
  return found;
}
const objects = {
  juego, azar, reloj, mundo, pantalla, entrada, sonido, niveles, console, performance, globalThis,
  camara: pantalla.camara,
  puntero: entrada.puntero,
  jugador: entrada.jugador(2),
  pieza: mundo.crear({}),
  texto: mundo.texto({}),
  boton: pantalla.boton({}),
  panel: pantalla.panel({}),
  rejilla: mundo.rejilla({ columnas: 1, filas: 1 }),
  union: mundo.unir({ tipo: "bisagra", a: mundo.crear({}), b: mundo.crear({}) }),
  cancelable: reloj.cada(1, () => {}),
  turnos: juego.turnos({ acciones: () => [], etiqueta: () => "a", jugar() {}, vista: () => 0 }),
};
for (const [name, object] of Object.entries(objects)) {
  const walked = [];
  for (const key in object) walked.push(key);
  juego.anotar(name, { keys: keys(object), walked });
}
for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /^[A-Z]/.test(name))) {
  const value = globalThis[name];
  if (Object(value) !== value) continue;
  juego.anotar(`js.${name}`, [value, value.prototype ?? {}].map((it) => Reflect.ownKeys(it).map(String).join()));
}
juego.anotar("json", JSON.stringify([mundo, pantalla, entrada, reloj, { ...pantalla.camara }]));
const values = (piece) => { const all = {}; for (const key in piece) { try { if (typeof piece[key] !== "function") all[key] = piece[key]; } catch (error) { all[key] = error.message; } } return all; };
juego.anotar("valores", [objects.pieza, objects.texto, objects.boton, objects.panel, objects.rejilla].map(values));
juego.terminar();
