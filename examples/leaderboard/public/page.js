// Asks the server for a seed, lets the person play it, and sends the recording back.

import { incrustar } from "./sitio/greengames.js";
import { language, words } from "./words.js";

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`index.html has no ${selector}`);
}

const form = find("form", HTMLFormElement);
const nameField = find("[name=nombre]", HTMLInputElement);
const sendButton = find("#send", HTMLButtonElement);
const notice = find("[role=status]", HTMLElement);

/** @type {import("./sitio/greengames.js").Reproductor | undefined} */
let player;
/** @typedef {{ turno: string, grabacion: string, envio: string, puntaje: number }} Finished */

const KEPT = "greengames-clasificacion:sin-enviar:1";

/**
 * The matches that have ended and are waiting to be sent. The tab keeps them through a reload.
 * @type {Finished[]}
 */
let unsent = [];
try {
  unsent = JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
} catch {
  // A browser may refuse its storage.
}

/** @param {Finished[]} matches */
function setUnsent(matches) {
  unsent = matches;
  sendButton.disabled = unsent.length === 0;
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(unsent));
  } catch {
    // They can still be sent from this page.
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function call(address, options) {
  const response = await fetch(`api/${address}`, options).catch(() => {
    throw new Error(words.offline);
  });
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  const message = words.refusals[answer.codigo] ?? words.refused(answer.codigo ?? response.status);
  throw new Error(message, { cause: response.status });
}

/** @param {string} text */
function say(text) {
  notice.textContent = text;
}

/**
 * @param {number} [ownPlace]
 * @param {string} [earlier] The identity of an earlier version, to show its list.
 */
async function showScores(ownPlace, earlier) {
  const { titulo, titulos, marcas } = await call(
    earlier ? `marcas?identidad=${earlier}` : "marcas",
  );
  document.title = find("h1", HTMLElement).textContent = titulos?.[language] ?? titulo;
  const table = find("tbody", HTMLTableSectionElement);
  table.replaceChildren();
  for (const [index, { nombre, puntaje }] of marcas.entries()) {
    const row = table.insertRow();
    row.classList.toggle("own", index + 1 === ownPlace);
    // textContent, so that a name is never read as HTML.
    for (const value of [index + 1, nombre, puntaje]) row.insertCell().textContent = value;
  }
}

async function newMatch() {
  const { turno, juego, semilla, dificultad } = await call("turnos", { method: "POST" });
  player?.destruir();
  player = incrustar(find("#game", HTMLElement), { juego, semilla, dificultad, idioma: language });
  const last = unsent.at(-1);
  say(last ? words.scored(last.puntaje) : words.playFirst);
  player.addEventListener("fin", ({ detail: { grabacion, partida } }) => {
    const { puntaje } = partida;
    setUnsent([...unsent, { turno, grabacion, envio: String(Math.random()), puntaje }]);
    say(words.scored(puntaje));
    // On a phone the form is below the game.
    notice.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Finished} match */
async function send(match) {
  sendButton.disabled = true;
  say(words.verifying);
  const query = new URLSearchParams({ nombre: nameField.value, envio: match.envio });
  const upload = { method: "POST", body: match.grabacion };
  // Another match may have ended by the time that the answer comes.
  const others = () => unsent.filter((other) => other !== match);
  const { puntaje, puesto, anterior } = await call(`turnos/${match.turno}?${query}`, upload).catch(
    (error) => {
      // With the seed spent, there is nothing left to send.
      setUnsent([409, 422].includes(error.cause) ? others() : unsent);
      throw error;
    },
  );
  setUnsent(others());
  // The score is saved, even if the table cannot be fetched now.
  const listed = await showScores(puesto, anterior).then(
    () => anterior && words.earlier,
    () => words.noTable,
  );
  say([words.verified(puntaje, puesto), listed].filter(Boolean).join(" "));
}

/** @param {Error} error */
const report = (error) => say(error.message);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  for (const match of unsent) await send(match).catch(report);
});
const begin = () => Promise.all([showScores(), newMatch()]).catch(report);
find("#again", HTMLElement).addEventListener("click", () => {
  if (unsent.length > 0 && !confirm(words.discard)) return;
  setUnsent([]);
  begin();
});
document.documentElement.lang = language;
document.title = words.labels.title;
for (const [name, text] of Object.entries(words.labels))
  find(`[data-word="${name}"]`, HTMLElement).textContent = text;
setUnsent(unsent);
begin();
