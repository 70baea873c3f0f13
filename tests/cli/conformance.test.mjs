// What every game of the catalogue must do. A new folder in games/ gets all of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";
import { loadGames } from "../../dist/node-harness/bundle/load-game.js";
import { EnginePool } from "../../dist/node-harness/engines/pool.js";
import { play, verify } from "../../dist/node-harness/match/play.js";
import { shortfall } from "../../dist/node-harness/trial/bot-run.js";
import { checkRandomInputs } from "../../dist/node-harness/trial/random-inputs.js";
import { validateGame } from "../../dist/node-harness/validate/validate-game.js";
import { DIFICULTADES } from "../../dist/runtime/host/contract/types.js";
import { cargarMotor } from "../../dist/runtime/host/library/engine.js";
import { root } from "./support.mjs";

const RUNS = DIFICULTADES.flatMap((dificultad) =>
  [1, 2].map((semilla) => ({ dificultad, semilla })),
);
const RANDOM = { frames: 1200, folder: path.join(root, "greengames-fallos") };

const engines = new EnginePool();
after(() => engines.close());
const motor = await cargarMotor(readFileSync(path.join(root, "build/wasm/player.wasm")));

/** What a player would notice, which the fingerprint alone does not show. */
const story = ({ partida: { resultado, puntaje, cuadros, datos }, grabacion }) =>
  JSON.stringify([resultado, puntaje, cuadros, datos, JSON.parse(grabacion).entradas]);

for (const game of await loadGames([])) {
  const venue = { engines, engine: "nativo", game };
  let played;
  const botMatches = () => {
    played ??= (async () => {
      const answers = [];
      for (const run of RUNS)
        answers.push({
          run,
          ...(await play(venue, { ...run, bot: true, grabar: true, huellas: true })),
        });
      return answers;
    })();
    return played;
  };

  describe(game.name, () => {
    test("validar finds nothing", async () =>
      assert.deepEqual(await validateGame(game.folder), []));

    test("the bot declares a win and meets its declaration, with no fault", async () => {
      const matches = await botMatches();
      for (const { partida, falloDelBot, expectativa } of matches) {
        assert.deepEqual([partida.error, falloDelBot], [undefined, undefined]);
        assert.ok(expectativa.resultados.includes("victoria"));
      }
      const misses = matches.flatMap(
        ({ partida, expectativa }) => shortfall(partida, expectativa) ?? [],
      );
      assert.ok(
        1 - misses.length / RUNS.length >= matches[0].expectativa.aprobadas,
        misses.join("\n"),
      );
      const won = matches.filter(({ partida }) => partida.resultado === "victoria");
      assert.deepEqual([...new Set(won.map(({ run }) => run.dificultad))], [...DIFICULTADES]);
    });

    test("an idle player neither wins nor faults", async () => {
      for (const dificultad of DIFICULTADES) {
        assert.match(
          (await play(venue, { dificultad })).partida.resultado,
          /^(derrota|tiempo|fin)$/,
        );
      }
    });

    test("difficulties play different matches, and seeds do exactly if the game uses chance", async () => {
      const stories = (await botMatches()).map(story);
      const usesChance = /\bazar\.|Math\.random|\bniveles\.|juego\.semilla/.test(
        game.paquete.juego.codigo,
      );
      assert.equal(new Set(stories).size, usesChance ? RUNS.length : DIFICULTADES.length);
    });

    test("each match's inputs give its fingerprints without the bot", async () => {
      for (const { partida, grabacion } of await botMatches()) {
        assert.deepEqual(await verify(venue, { grabacion }), {
          valida: true,
          asistida: true,
          partida,
        });
      }
    });

    test("each match, in wasm, gives the same fingerprints after a restore in its middle", async () => {
      const opened = motor.abrir(game.paquete);
      for (const { run, partida, huellas } of await botMatches()) {
        const match = opened.crearPartida({ ...run, bot: true });
        const middle = Math.floor(partida.cuadros / 2);
        match.avanzarHasta(middle);
        const snapshot = match.instantanea();
        match.avanzarHasta(middle + 120);
        match.restaurar(snapshot);
        const seen = [match.huella];
        while (!match.terminada) {
          match.avanzar();
          seen.push(match.huella);
        }
        assert.deepEqual(seen, huellas.slice(middle));
        match.cerrar();
      }
      opened.cerrar();
    });

    test("rewinding at every frame changes nothing", async () => {
      const [{ run, partida }] = await botMatches();
      const rewound = await play(venue, { ...run, bot: true, rebobinar: true });
      assert.deepEqual([rewound.rebobinado, rewound.partida], [null, partida]);
    });

    test("random inputs cause no fault", async () => {
      for (const run of RUNS)
        assert.deepEqual((await checkRandomInputs(venue, run, RANDOM)).fallos, []);
    });
  });
}
