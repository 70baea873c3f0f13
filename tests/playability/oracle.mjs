// The definitions of docs/reference/playability.md, written plainly. It shares nothing with
// the product's analysis: it takes no snapshot, replays every prefix from the start through the
// player's library, and runs the policies on Node.

import path from "node:path";
import { bundleAside, bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { cargarMotor } from "../../dist/runtime/host/node/index.js";

const u64 = (value) => BigInt.asUintN(64, value);
const rotate = (value, bits) => u64(value << bits) | (value >> (64n - bits));

function splitMix(seed, count) {
  let z = u64(seed + count * 0x9e3779b97f4a7c15n);
  z = u64((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = u64((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/** xoshiro256** on the player's stream. With so few choices, a draw is never thrown away. */
function randomPolicy(seed) {
  const stream = splitMix(BigInt(seed), 1n) ^ rotate(splitMix(0x706c6179n, 1n), 32n);
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((count) => splitMix(stream, count));
  return (_view, choices) => {
    const draw = u64(rotate(u64(b * 5n), 7n) * 9n);
    [a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ u64(b << 17n), rotate(d ^ b, 45n)];
    return Number(draw % BigInt(choices.length));
  };
}

function replay(game, ajustes, semilla, prefix) {
  const match = game.crearPartida({ semilla, ajustes });
  for (const jugada of prefix) match.avanzar({ jugada });
  const fields = match.terminada ? [] : match.campos();
  const values = (pattern) =>
    fields.filter(([name]) => pattern.test(name)).map(([, value]) => value);
  const labels = values(/^jugada \d+ etiqueta$/);
  const state = {
    won: match.terminada && match.marcador().resultado === "victoria",
    view: values(/^turnos vista$/)[0],
    choices: values(/^jugada \d+ accion$/).map((text, index) => ({
      accion: JSON.parse(text),
      etiqueta: labels[index],
    })),
  };
  match.cerrar();
  return state;
}

/** The edges in breadth-first order, each as the moves and the labels that lead to its far end. */
function edgesOf(stateAfter, depth, cap) {
  const queue = [{ prefix: [], labels: [] }];
  for (const { prefix, labels } of queue) {
    if (prefix.length === depth || queue.length > cap) break;
    for (const [index, { etiqueta }] of stateAfter(prefix).choices.entries()) {
      queue.push({ prefix: [...prefix, index], labels: [...labels, etiqueta] });
    }
  }
  return queue.slice(1, cap + 1);
}

function entropyOf(stateAfter, { enumDepth, maxNodes }) {
  const labels = edgesOf(stateAfter, enumDepth, maxNodes).map((edge) => edge.labels.at(-1));
  const shares = [...new Set(labels)].map(
    (label) => labels.filter((other) => other === label).length / labels.length,
  );
  return Math.floor(1000 * shares.reduce((bits, share) => bits - share * Math.log2(share), 0));
}

function programsOf(stateAfter, { maxSteps, maxNodes }) {
  return edgesOf(stateAfter, maxSteps, maxNodes).flatMap(({ prefix, labels }) => {
    const endsTurn = labels.at(-1) === "e";
    if (!endsTurn && stateAfter(prefix).choices.length > 0) return [];
    const played = endsTurn ? labels.slice(0, -1) : labels;
    return [JSON.stringify(played.slice(played.lastIndexOf("e") + 1))];
  });
}

function wins(stateAfter, policy, settings, maxSteps) {
  for (const prefix = []; ; ) {
    const { won, view, choices } = stateAfter(prefix);
    if (choices.length === 0 || prefix.length === maxSteps) return won;
    prefix.push(policy(JSON.parse(view), choices, settings));
  }
}

function measureVariant(game, policies, config, { id, params, cards }) {
  const { band } = config;
  const { ajustes, dificultades } = game.paquete.manifiesto;
  const seeds = config.seeds.slice(0, config.cellsPerConfig);
  const own = { ...ajustes, ...dificultades.normal, ...params, ...(cards && { cards }) };
  const player = (settings, seed) => (prefix) => replay(game, settings, seed, prefix);
  const seedsWon = ({ id: name, rule = name }, settings) =>
    seeds.filter((seed) => {
      const policy = rule === "aleatoria" ? randomPolicy(seed) : policies[rule];
      return wins(player(settings, seed), policy, settings, config.maxSteps);
    });

  const matrix = config.policies.map((policy) => seedsWon(policy, own));
  const dominated = config.policies.filter((_, row) =>
    matrix.some(
      (won) => won.length > matrix[row].length && matrix[row].every((seed) => won.includes(seed)),
    ),
  );
  const programs = new Set(
    seeds.flatMap((seed) => programsOf(player(own, seed), config.emergence)),
  );

  let hiEdge = null;
  let loEdge = null;
  const rates = [];
  for (let value = band.from; value <= band.to; value++) {
    const fixed = band.fixedParam && { [band.fixedParam]: band.fixedValue };
    const policy = config.policies.find((candidate) => candidate.id === band.policy);
    const won = seedsWon(policy, { ...own, ...fixed, ...band.regime, [band.swept]: value });
    rates.push(Math.floor((1000 * won.length) / seeds.length));
    if (rates.at(-1) >= 800) hiEdge = value;
    if (rates.at(-1) <= 200) loEdge ??= value;
  }
  return {
    id,
    entropy: entropyOf(player(own, config.entropy.seed), config.entropy),
    domFree: Math.floor((1000 * (matrix.length - dominated.length)) / matrix.length),
    emergence: Math.floor((1000 * programs.size) / config.rules),
    band: hiEdge === null || loEdge === null ? 0 : Math.max(0, loEdge - hiEdge + 1),
    hiEdge,
    loEdge,
    matrix,
    rates,
  };
}

/** For games whose turns end with an action, and which never keep the player waiting. */
export async function oracle(folder, config) {
  const game = (await cargarMotor()).abrir((await bundleGame(folder)).paquete);
  const script = await bundleAside(path.resolve(folder), "pruebas/politicas.ts");
  const policies = await import(`data:text/javascript,${encodeURIComponent(script.codigo)}`);
  const rows = config.variants.map((variant) => measureVariant(game, policies, config, variant));
  game.cerrar();
  return rows;
}

/** A report's rows, in the oracle's shape. */
export function comparable({ rows, seeds }) {
  return rows.map(({ id, entropy, domFree, emergence, band, hiEdge, loEdge, policies, curve }) => ({
    ...{ id, entropy, domFree, emergence, band, hiEdge, loEdge },
    matrix: policies.map(({ won }) => seeds.filter((_, index) => won[index])),
    rates: curve.map(({ rate }) => rate),
  }));
}
