// The witness, as key presses, against the real physics. GREENGAMES_SEMILLAS=1000 runs the whole proof.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import path from "node:path";
import { after, test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { Engine } from "../../dist/node-harness/engines/engine.js";
import { METHODS, usesLayers } from "../../dist/runtime/host/contract/levels.js";
import { makeGame, root } from "../cli/support.mjs";

const SEEDS = Number(process.env.GREENGAMES_SEMILLAS ?? 6);

const engine = new Engine("nativo", { tools: true });
after(() => engine.close());

const bundle = async (folder) => (await bundleGame(folder)).paquete;
const play = async (paquete, options) =>
  (await engine.ask({ tipo: "correr", ...options }, { paquete })).partida;
const generate = (receta) =>
  engine.ask({ tipo: "niveles", accion: "generar", receta, sinRobustez: true });

/** Loses at the first scratch, and plays whatever level its settings hold or ask for. */
const strictGame = await bundle(
  makeGame({
    manifest: {
      limiteSegundos: 300,
      controles: { x: { eje: { menos: ["KeyA"], mas: ["KeyD"] } }, saltar: {}, cambiar: {} },
    },
    script: `import { montarNivel } from "greengames/plataformas";
      const level = juego.ajustes.nivel ?? niveles.generar(juego.ajustes.receta);
      montarNivel(level, { alHerirse: () => juego.perder(), alLlegar: () => juego.ganar() });`,
    bot: `import { seguirTestigo } from "greengames/plataformas";
      await seguirTestigo(juego.ajustes.nivel ?? niveles.generar(juego.ajustes.receta));`,
  }),
);

for (const name of ["gravedad-cero", "plataformas-moviles"]) {
  for (const dificultad of ["facil", "normal", "dificil"]) {
    test(`${name}, ${dificultad}: ${SEEDS} distinct levels meet their knobs, need their mechanic and are won`, async () => {
      const paquete = await bundle(path.join(root, "games", name));
      const { ajustes, dificultades } = paquete.manifiesto;
      const { nivel: knobs } = { ...ajustes, ...dificultades[dificultad] };
      const terrains = new Set();
      for (let semilla = 1; semilla <= SEEDS; semilla++) {
        const { nivel, metricas, bloqueos } = await generate({ alto: 18, ...knobs, semilla });
        const match = await play(paquete, { semilla, dificultad, bot: true });
        // Within three ticks of the witness's time, so the hero was never hurt or held up.
        const frames = 60 / nivel.perfil.velocidad;
        const onTime = Math.abs(match.cuadros - metricas.tics * frames) <= 3 * frames;
        assert.deepEqual(
          [
            semilla,
            match.resultado,
            onTime,
            metricas.cumple,
            metricas.mecanicaNecesaria,
            bloqueos.celdas,
          ],
          [semilla, "victoria", true, true, true, []],
        );
        assert.deepEqual({ ...metricas, ...match.datos.nivel }, metricas);
        terrains.add(createHash("sha256").update(nivel.capas.join()).digest("hex"));
      }
      assert.equal(terrains.size, SEEDS);
    });
  }
}

test("the witness wins for every method, mechanic and movement profile", async () => {
  const profiles = [4, 5, 6, 7.5, 10].flatMap((velocidad) =>
    [1, 2, 3, 4].flatMap((salto) => [3, 4, 5, 6].map((alcance) => ({ velocidad, salto, alcance }))),
  );
  const possible = profiles.filter(
    ({ velocidad, salto, alcance }) => alcance / velocidad >= 0.4 && salto <= alcance,
  );
  for (let semilla = 0; semilla < Math.max(possible.length, SEEDS); semilla++) {
    const metodo = METHODS[semilla % METHODS.length];
    const receta = {
      metodo,
      semilla,
      ancho: semilla % 25 === 0 ? 400 : 60,
      alto: 20,
      peligro: 0.7,
      perfil: possible[semilla % possible.length],
      ...(usesLayers(metodo) && { mecanica: semilla % 2 === 0 ? "gravedad" : "mundos" }),
    };
    const { resultado, error } = await play(strictGame, { bot: true, ajustes: { receta } });
    assert.equal(resultado, "victoria", JSON.stringify([receta, error]));
  }
});

test("a witness that skips its switch does not win", async () => {
  const { nivel } = await generate({ metodo: "pf-astar", semilla: 1, ancho: 60, alto: 18 });
  assert.equal((await play(strictGame, { bot: true, ajustes: { nivel } })).resultado, "victoria");
  nivel.testigo.find(({ accion }) => accion === "cambiar").accion = "esperar";
  assert.notEqual(
    (await play(strictGame, { bot: true, ajustes: { nivel } })).resultado,
    "victoria",
  );
});

async function inRoom(script, semilla = 1) {
  return play(await bundle(makeGame({ script: `${script}; juego.ganar();` })), { semilla });
}

test("the room gives the tools' level for a seed, and otherwise draws one from the match", async () => {
  const recipe = { metodo: "mixto", ancho: 60, alto: 16, tramos: [{ viaje: 0.2 }, { viaje: 0.3 }] };
  const script = `const recipe = ${JSON.stringify(recipe)};
    juego.anotar("fijo", niveles.generar({ ...recipe, semilla: 9 }));
    juego.anotar("libres", [niveles.generar(recipe).capas, niveles.generar(recipe).capas])`;
  const [first, again, other] = [
    await inRoom(script),
    await inRoom(script),
    await inRoom(script, 2),
  ];
  const { nivel } = await generate({ ...recipe, semilla: 9 });
  assert.deepEqual({ ...first.datos.fijo, metricas: nivel.metricas }, nivel);
  assert.deepEqual(again.datos, first.datos);
  assert.equal(new Set([...first.datos.libres, ...other.datos.libres].map(String)).size, 4);
});

test("the room refuses what it does not offer, and counts the generator's work", async () => {
  const cases = [
    ["{ ancho: 401 }", /400/],
    ["{ fondo: 10 }", /fondo/],
    ["{ version: 2 }", /version/],
    ["{ densidad: 30, separacion: 10 }", /no caben/],
    ["{ tramos: [{ densida: 3 }] }", /densida/],
  ];
  for (const [options, message] of cases) {
    const { error } = await inRoom(
      `niveles.generar({ metodo: "pf-astar", ancho: 60, ...${options} })`,
    );
    assert.match(error.mensaje, message);
  }
  const endless = await inRoom('for (;;) niveles.generar({ metodo: "mixto", ancho: 400 })');
  assert.equal(endless.error.codigo, "OPERACIONES");
});

test("a level's movers keep to their routes through slow motion and pauses", async () => {
  const game = await bundle(
    makeGame({
      manifest: {
        limiteSegundos: 20,
        controles: { x: { eje: { menos: ["KeyA"], mas: ["KeyD"] } }, saltar: {} },
      },
      script: `import { montarNivel } from "greengames/plataformas";
        montarNivel(juego.guardado.nivel, { alHerirse() {}, alLlegar() {} });
        while (mundo.reloj.ahora < 3) {
          mundo.ritmo = juego.guardado.paces[reloj.cuadro % 4];
          await reloj.esperar(0);
        }
        juego.anotar("places", mundo.piezas("plataforma").flatMap(({ x, y }) => [x, y]));
        juego.terminar();`,
    }),
  );
  const { ajustes, dificultades } = (await bundle(path.join(root, "games/plataformas-moviles")))
    .manifiesto;
  const { nivel } = await generate({
    alto: 18,
    ...{ ...ajustes, ...dificultades.normal }.nivel,
    semilla: 1,
  });
  const placesAt = async (paces) => (await play(game, { guardado: { nivel, paces } })).datos.places;
  const [full, slow] = [await placesAt([1, 1, 1, 1]), await placesAt([0.25, 0, 0.5, 0.25])];
  assert.ok(full.length > 0);
  for (const [i, value] of full.entries())
    assert.ok(Math.abs(slow[i] - value) < 0.01, `${slow} against ${full}`);
});
