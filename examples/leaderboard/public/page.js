// Asks the server for a seed, lets the person play it, and sends the recording back.

import { incrustar } from "./sitio/greengames.js";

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
 * @type {{ turno: string, grabacion: string } | undefined}
 */
let finished;

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function call(address, options) {
  const response = await fetch(`api/${address}`, options).catch(() => {
    throw new Error("No hay conexión con el servidor. Inténtalo otra vez.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.mensaje ?? `El servidor respondió ${response.status}.`);
  return answer;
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
  const { titulo, marcas } = await call(earlier ? `marcas?identidad=${earlier}` : "marcas");
  document.title = titulo;
  find("h1", HTMLElement).textContent = titulo;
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
  player = incrustar(find("#game", HTMLElement), { juego, semilla, dificultad });
  sendButton.disabled = true;
  say("Termina una partida para enviar tu puntaje.");
  player.addEventListener("fin", ({ detail }) => {
    finished = { turno, grabacion: detail.grabacion };
    sendButton.disabled = false;
    say(`Hiciste ${detail.partida.puntaje} puntos. Escribe tu nombre y envíalos.`);
  });
}

async function send() {
  if (!finished) return;
  sendButton.disabled = true;
  say("Verificando…");
  const query = new URLSearchParams({ nombre: nameField.value });
  const upload = { method: "POST", body: finished.grabacion };
  const { puntaje, puesto, anterior } = await call(
    `turnos/${finished.turno}?${query}`,
    upload,
  ).catch((error) => {
    sendButton.disabled = false;
    throw error;
  });
  await showScores(puesto, anterior);
  const place = puesto ? `puesto ${puesto}` : "fuera de la tabla";
  const note = anterior ? " El juego ha cambiado: esta es la tabla de la versión que jugaste." : "";
  say(`Verificado: ${puntaje} puntos, ${place}.${note}`);
}

/** @param {Error} error */
const report = (error) => say(error.message);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send().catch(report);
});
const begin = () => Promise.all([showScores(), newMatch()]).catch(report);
find("#again", HTMLElement).addEventListener("click", begin);
begin();
