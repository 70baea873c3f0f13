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
/**
 * The match that has ended and is waiting to be sent.
 * @type {{ turno: string, grabacion: string, envio: string } | undefined}
 */
let finished;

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
  // The seed is spent, so there is nothing left to send.
  if (response.status === 409 || response.status === 422) finished = undefined;
  throw new Error(words.refusal(answer, response.status));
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
  finished = undefined;
  sendButton.disabled = true;
  say(words.playFirst);
  player.addEventListener("fin", ({ detail }) => {
    finished = { turno, grabacion: detail.grabacion, envio: String(Math.random()) };
    sendButton.disabled = false;
    say(words.scored(detail.partida.puntaje));
    // On a phone the form is below the game.
    notice.scrollIntoView({ block: "nearest" });
  });
}

async function send() {
  if (!finished) return;
  sendButton.disabled = true;
  say(words.verifying);
  const query = new URLSearchParams({ nombre: nameField.value, envio: finished.envio });
  const upload = { method: "POST", body: finished.grabacion };
  const { puntaje, puesto, anterior } = await call(
    `turnos/${finished.turno}?${query}`,
    upload,
  ).catch((error) => {
    sendButton.disabled = !finished;
    throw error;
  });
  finished = undefined;
  // The score is saved, even if the table cannot be fetched now.
  const listed = await showScores(puesto, anterior).then(
    () => anterior && words.earlier,
    () => words.noTable,
  );
  say([words.verified(puntaje, puesto), listed].filter(Boolean).join(" "));
}

/** @param {Error} error */
const report = (error) => say(error.message);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send().catch(report);
});
const begin = () => Promise.all([showScores(), newMatch()]).catch(report);
find("#again", HTMLElement).addEventListener("click", () => {
  if (!finished || confirm(words.discard)) begin();
});
document.documentElement.lang = language;
document.title = words.labels.title;
for (const [name, text] of Object.entries(words.labels))
  find(`[data-word="${name}"]`, HTMLElement).textContent = text;
begin();
