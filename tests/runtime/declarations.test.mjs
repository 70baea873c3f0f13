import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { bundleOf, loadEngine, root } from "./support.mjs";

const entry = fileURLToPath(new URL("runtime/api/index.d.ts", root));
const program = ts.createProgram([entry], { lib: ["lib.es2023.d.ts"], strict: true, types: [] });
const checker = program.getTypeChecker();
const own = (symbol) =>
  symbol.declarations?.some((d) => d.getSourceFile().fileName.includes("runtime/api/"));
const inScope = (flags) =>
  checker.getSymbolsInScope(program.getSourceFile(entry), flags).filter(own);
const globals = inScope(ts.SymbolFlags.Variable | ts.SymbolFlags.Function);
const declaredType = (name) =>
  checker.getDeclaredTypeOfSymbol(inScope(ts.SymbolFlags.Interface).find((s) => s.name === name));

function declaredMembers(type) {
  const kind = ({ declarations: [member] }) => {
    if (ts.isMethodSignature(member)) return "method";
    return ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Readonly
      ? "readonly"
      : "writable";
  };
  return Object.fromEntries(type.getProperties().map((member) => [member.name, kind(member)]));
}

/** Runs in the room. */
function exposedMembers(object) {
  const members = {};
  for (let at = object; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      members[name] = get ? (set ? "writable" : "readonly") : "method";
    }
  }
  return members;
}

const engine = await loadEngine();

/** The JSON value of an expression, in the game's room or the bot's. */
function evaluate(expression, inBot = false) {
  const code = `const exposed = ${exposedMembers}; console.log(JSON.stringify(${expression}));`;
  const game = engine.abrir(inBot ? bundleOf("", code) : bundleOf(code));
  const match = game.crearPartida({ bot: true });
  match.avanzar();
  assert.equal(match.marcador().error ?? match.falloDelBot(), null);
  const value = JSON.parse(match.registro()[0].texto);
  match.cerrar();
  game.cerrar();
  return value;
}

test("the room's own globals are those declared", () => {
  const standard =
    /^[A-Z]|^(globalThis|undefined|eval|is(NaN|Finite)|parse(Int|Float)|(en|de)codeURI\w*|(un)?escape)$/;
  const inRoom = (inBot) =>
    evaluate("Object.getOwnPropertyNames(globalThis)", inBot)
      .filter((name) => !standard.test(name))
      .sort();
  const declared = globals.map((symbol) => symbol.name).sort();
  assert.deepEqual(inRoom(true), declared);
  assert.deepEqual(
    inRoom(false),
    declared.filter((name) => name !== "bot"),
  );
});

for (const service of globals.filter((symbol) => symbol.flags & ts.SymbolFlags.Variable)) {
  test(`${service.name} has the members declared`, () => {
    const declared = declaredMembers(checker.getTypeOfSymbol(service));
    assert.deepEqual(evaluate(`exposed(${service.name})`, service.name === "bot"), declared);
  });
}

const instances = {
  Pieza: "mundo.crear({})",
  Texto: "mundo.texto({})",
  Boton: "pantalla.boton({})",
  Rejilla: "mundo.rejilla({ columnas: 1, filas: 1 })",
  Union: "mundo.unir({ tipo: 'bisagra', a: mundo.crear({}), b: mundo.crear({}) })",
  Cancelable: "reloj.cada(1, () => {})",
  Camara: "pantalla.camara",
  Controles: "entrada.jugador(2)",
  Puntero: "entrada.puntero",
  Turnos: "juego.turnos({ acciones: () => [], etiqueta() {}, jugar() {}, vista: () => 0 })",
  Mando: "bot.jugador(2)",
};

for (const [name, expression] of Object.entries(instances)) {
  test(`a ${name} has the members declared`, () => {
    assert.deepEqual(
      evaluate(`exposed(${expression})`, name === "Mando"),
      declaredMembers(declaredType(name)),
    );
  });
}

const makers = {
  OpcionesDePieza:
    "mundo.crear({ forma: 'linea', puntos: [{ x: 0, y: 0 }, { x: 1, y: 1 }], ...option })",
  OpcionesDeFigura:
    "pantalla.crear({ forma: 'linea', puntos: [{ x: 0, y: 0 }, { x: 1, y: 1 }], ...option })",
  OpcionesDeTexto: "mundo.texto(option)",
  OpcionesDeBoton: "pantalla.boton(option)",
  OpcionesDeMapa: "mundo.rejilla({ dibujo: ['#'], leyenda: {}, ...option })",
  OpcionesDeRejilla: "pantalla.rejilla({ dibujo: ['#'], leyenda: {}, ...option })",
  OpcionesDeUnion:
    "mundo.unir({ tipo: 'anclaB' in option ? 'cuerda' : 'rueda', a: mundo.crear({}), b: mundo.crear({}), ...option })",
  OpcionesDeParticulas: "mundo.particulas(option)",
  OpcionesDeSeguimiento: "pantalla.camara.seguir(null, option)",
  FiltroDeRayo: "mundo.rayo({ x: 0, y: 0 }, { x: 1, y: 1 }, option)",
  Zona: "mundo.enZona({ x: 0, y: 0, ...option })",
  Animacion: "mundo.crear({}).animar({ fotogramas: [0], ...option })",
};

for (const [name, call] of Object.entries(makers)) {
  test(`every option of ${name} is read and checked`, () => {
    const keys = [...Object.keys(declaredMembers(declaredType(name))), "inventada"];
    const messages = evaluate(`${JSON.stringify(keys)}.map((key) => {
      const option = { [key]: Symbol() };
      try { ${call}; } catch (error) { return error.message; }
    })`);
    assert.match(messages.pop(), /no existe la opcion "inventada"/);
    for (const [index, message] of messages.entries()) {
      assert.match(String(message), new RegExp(`"${keys[index]}"`));
      assert.doesNotMatch(message, /no existe la opcion/);
    }
  });
}
