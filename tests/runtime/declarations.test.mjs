import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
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

/** Members cannot be listed, so the room is asked for every word that the core has in quotes. */
const candidates = [
  ...new Set(
    ["src/script/", "src/world/"].flatMap((folder) =>
      readdirSync(new URL(folder, root), { recursive: true })
        .filter((name) => name.endsWith("pp"))
        .flatMap(
          (name) =>
            readFileSync(new URL(folder + name, root), "utf8").match(/(?<=")\w+(?=")/g) ?? [],
        ),
    ),
  ),
];

/** Runs in the room. */
function exposedMembers(object, names) {
  const members = {};
  for (let at = object; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of names.filter((own) => Object.hasOwn(at, own))) {
      const { get, set } = Object.getOwnPropertyDescriptor(at, name);
      members[name] = get ? (set ? "writable" : "readonly") : "method";
    }
  }
  return members;
}

const engine = await loadEngine();

/** The JSON value of an expression, in the game's room or the bot's. */
function evaluate(expression, inBot = false) {
  const code = `const names = ${JSON.stringify(candidates)};
    const exposed = (object) => (${exposedMembers})(object, names);
    console.log(JSON.stringify(${expression}));`;
  const game = engine.abrir(bundleOf(...(inBot ? ["", code] : [code, undefined])));
  const match = game.crearPartida({ bot: true });
  match.avanzar();
  assert.equal(match.marcador().error ?? match.falloDelBot(), null);
  const lines = match.registro().map((line) => line.texto);
  match.cerrar();
  game.cerrar();
  return { value: JSON.parse(lines.pop()), errors: lines };
}

test("the room's own globals are those declared", () => {
  const standard =
    /^[A-Z]|^(globalThis|undefined|eval|is(NaN|Finite)|parse(Int|Float)|(en|de)codeURI\w*|(un)?escape)$/;
  const inRoom = (inBot) =>
    evaluate("names.filter((name) => Object.hasOwn(globalThis, name))", inBot)
      .value.filter((name) => !standard.test(name))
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
    assert.deepEqual(evaluate(`exposed(${service.name})`, service.name === "bot").value, declared);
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
  Grupo: "juego.grupo()",
  Bucle: "sonido.bucle('a.ogg')",
  Reloj: "mundo.reloj",
  Flujo: "mundo.rejilla({ columnas: 1, filas: 1 }).flujo([])",
};

for (const [name, expression] of Object.entries(instances)) {
  test(`a ${name} has the members declared`, () => {
    assert.deepEqual(
      evaluate(`exposed(${expression})`, name === "Mando").value,
      declaredMembers(declaredType(name)),
    );
  });
}

const GRID = `{ ...("tramos" in option ? { columnas: 1, filas: 1 } : { dibujo: ["#"], leyenda: {} }), ...option }`;
const makers = {
  OpcionesDePieza:
    "mundo.crear({ forma: 'linea', puntos: [{ x: 0, y: 0 }, { x: 1, y: 1 }], ...option })",
  OpcionesDeFigura:
    "pantalla.crear({ forma: 'linea', puntos: [{ x: 0, y: 0 }, { x: 1, y: 1 }], ...option })",
  OpcionesDeTexto: "mundo.texto(option)",
  OpcionesDeBoton: "pantalla.boton(option)",
  OpcionesDeMapa: `mundo.rejilla(${GRID})`,
  OpcionesDeRejilla: `pantalla.rejilla(${GRID})`,
  OpcionesDeUnion:
    "mundo.unir({ tipo: 'anclaB' in option ? 'cuerda' : 'rueda', a: mundo.crear({}), b: mundo.crear({}), ...option })",
  OpcionesDeParticulas: "mundo.particulas(option)",
  OpcionesDeSeguimiento: "pantalla.camara.seguir(null, option)",
  FiltroDeRayo: "mundo.rayo({ x: 0, y: 0 }, { x: 1, y: 1 }, option)",
  OpcionesDeCamino: "mundo.rejilla({ columnas: 1, filas: 1 }).flujo([], option)",
  Zona: "mundo.enZona({ x: 0, y: 0, ...option })",
  Final: "juego.ganar(option)",
  OpcionesDeMusica: "sonido.musica(null, option)",
  OpcionesDeSonido: "sonido.bucle('a.ogg', option)",
  Animacion: "mundo.crear({}).animar({ fotogramas: [0], ...option })",
};

for (const [name, call] of Object.entries(makers)) {
  test(`every option of ${name} is read and checked`, () => {
    // Any value is good as `datos`.
    const options = Object.keys(declaredMembers(declaredType(name))).filter(
      (key) => key !== "datos",
    );
    const keys = [...options, "inventada"];
    const { errors: messages } = evaluate(`${JSON.stringify(keys)}.map((key) => {
      const option = { [key]: Symbol() };
      try { ${call}; } catch (error) { console.error(error); }
    })`);
    assert.equal(messages.length, keys.length);
    assert.match(messages.pop(), /no existe la opcion "inventada"/);
    for (const [index, message] of messages.entries()) {
      assert.match(String(message), new RegExp(`"${keys[index]}"`));
      assert.doesNotMatch(message, /no existe la opcion/);
    }
  });
}
