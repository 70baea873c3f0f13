// An English name gets the Spanish one as its hint.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { validateGame } from "../../dist/node-harness/validate/validate-game.js";
import { loadEngine } from "../runtime/support.mjs";
import { makeGame } from "./support.mjs";

const HERO = "const hero = mundo.crear({});\n";

/** Each faults when it runs. */
const FAULTY = [
  ["mundo.crear({ width: 3 });", "ancho"],
  ['mundo.crear({ forma: "circle" });', "circulo"],
  ['hero.cuerpo = "static";', "fijo"],
  ["mundo.spawn({});", "crear"],
  ['console.log("ñ😀", hero.onCollide("a", () => 1));', "alTocar"],
  ["hero.setScale(2);", "escala"],
  ["pantalla.camera.follow(hero);", "camara"],
  ["mundo.gravity = 1;", "gravedad"],
  ["spawn({});", "mundo.crear"],
  ['input.isDown("a");', "entrada"],
];
const SILENT = [
  ["console.log(hero.height);", "alto"],
  ["const { angle } = hero;", "angulo"],
  ["const radius = 1; mundo.crear({ radius });", "radio"],
];

test("in the faults of a match", async () => {
  const engine = await loadEngine();
  const faultOf = async (script) => {
    const { paquete } = await bundleGame(makeGame({ script }));
    const match = engine.abrir(paquete).crearPartida({});
    const { mensaje } = match.marcador().error;
    match.cerrar();
    return mensaje;
  };
  for (const [line, meant] of FAULTY) {
    assert.match(await faultOf(HERO + line), new RegExp(`(querias|llama|o) "${meant}"`), line);
  }
  assert.equal(await faultOf(`${HERO}hero.bailar();`), "TypeError: not a function");
  assert.equal(await faultOf("w.x;"), "ReferenceError: 'w' is not defined");
});

test("in validar, for TypeScript and JavaScript, and never for the game's own names", async () => {
  const cases = [...FAULTY, ...SILENT];
  const script = `${HERO}${cases.map(([line]) => line).join("\n")}
    mundo.crear({ width: 1, height: 2 });
    const own = { ancho: 1, width: 2 }; console.log(own.width, juego.ajustes.speed ?? 1);
    import "./plain.js";`;
  const files = { "scripts/plain.js": "mundo.crear({}).alpha = 0;" };
  const findings = await validateGame(makeGame({ script, files }));
  assert.deepEqual(
    findings.map(({ gravedad, mensaje }) => [
      gravedad,
      /^[^?]*decir "(.*)"\?[^?]*$/.exec(mensaje)?.[1],
    ]),
    [
      ["aviso", "opacidad"],
      ...cases.map(([, meant]) => ["error", meant]),
      ["error", "ancho"],
      ["aviso", "alto"],
    ],
  );
});

test("in the manifest", async () => {
  const [{ mensaje }] = await validateGame(makeGame({ manifest: { players: 2 } }));
  assert.match(mensaje, /"jugadores"\?/);
});
