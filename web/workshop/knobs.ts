// The form. Its values live in the address too, so that a level can be shared as a link.

import {
  METHODS,
  type Method,
  type Recipe,
  usesLayers,
  usesTime,
} from "../../runtime/host/contract/levels.ts";
import { mirror } from "../site/address.ts";
import { LARGEST_SEED } from "../site/options.ts";
import type { Reason } from "../site/problem.ts";
import { button, fill, h } from "../ui/dom.ts";
import { reasonText, words } from "../words/words.ts";

const SIDE_VIEW_HEIGHT = 18;

type Applies = (method: Method, side: boolean) => boolean;
type Slider = [
  name: keyof typeof words.workshop.sliders,
  min: number,
  max: number,
  step: number,
  value: number,
  Applies,
];

const SLIDERS: Slider[] = [
  ["ancho", 40, 400, 10, 90, (_, side) => side],
  ["lado", 12, 100, 2, 30, (_, side) => !side],
  ["densidad", 1, 20, 0.5, 4, usesLayers],
  ["separacion", 4, 30, 1, 12, usesLayers],
  ["viaje", 0.05, 0.6, 0.05, 0.25, usesTime],
  ["pausa", 0, 40, 1, 6, usesTime],
  ["peligro", 0, 1, 0.05, 0.3, (method, side) => side || usesTime(method)],
  ["desvio", 0, 1, 0.05, 0, (method, side) => !side && !usesTime(method)],
];

const field = (label: string, control: HTMLElement, output?: HTMLElement) =>
  h("label", { class: "field" }, h("span", {}, label, output), control);

const choice = (name: string, options: [string, string][], chosen: string) =>
  h(
    "select",
    { name },
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** Fills the form anew from the address, and calls `onChange` now and whenever a knob moves. */
export function mountKnobs(form: HTMLFormElement, onChange: (recipe: Recipe) => void): void {
  const { workshop } = words;
  const method = choice(
    "metodo",
    METHODS.map((name) => [name, workshop.methods[name]]),
    "mixto",
  );
  const view = choice("vista", Object.entries(workshop.views), "2d");
  const mechanic = choice("mecanica", Object.entries(workshop.mechanics), "gravedad");
  const seed = h("input", {
    name: "semilla",
    type: "number",
    min: 0,
    max: LARGEST_SEED,
    value: 1,
    required: true,
  });
  const seedRule = h("p", { class: "alert", role: "alert" });
  const ruleText = words.portal.seedRule(LARGEST_SEED);
  const mechanicField = field(workshop.mechanic, mechanic);
  const sliders = SLIDERS.map(([name, min, max, step, value, applies]) => {
    const label = workshop.sliders[name];
    const input = h("input", { type: "range", name, min, max, step, value, "aria-label": label });
    const output = h("output", { "aria-hidden": "true" });
    return { input, output, applies, element: field(label, input, output) };
  });
  const controls = [method, view, mechanic, seed, ...sliders.map(({ input }) => input)];

  let goodSeed = seed.value;
  function changed(event?: Event): void {
    const metodo = method.value as Method;
    const side = view.value === "2d";
    const values: Record<string, number> = {};
    for (const { input, output, applies, element } of sliders) {
      element.hidden = !applies(metodo, side);
      output.textContent = input.valueAsNumber.toLocaleString(words.locale);
      if (!element.hidden) values[input.name] = input.valueAsNumber;
    }
    mechanicField.hidden = !side || !usesLayers(metodo);
    const refused = event?.target === seed && !seed.checkValidity() && !seed.validity.valueMissing;
    fill(seedRule, refused && ruleText);
    // While a seed is being typed, the last good one serves. Any other knob brings it back.
    if (seed.checkValidity()) goodSeed = seed.value;
    else if (event?.target === seed) return;
    if (seed.value !== goodSeed) seed.value = goodSeed;
    const { ancho = 0, lado = 0, ...knobs } = values;
    onChange({
      metodo,
      semilla: seed.valueAsNumber,
      ...(side ? { ancho, alto: SIDE_VIEW_HEIGHT } : { ancho: lado, alto: lado, fondo: lado }),
      ...(!mechanicField.hidden && { mecanica: mechanic.value as Recipe["mecanica"] }),
      ...knobs,
    });
  }

  function remember(): void {
    if (!seed.checkValidity()) seed.value = goodSeed;
    const entries = controls.map((one) => [one.name, !one.closest("[hidden]") && one.value]);
    mirror(Object.fromEntries(entries));
  }

  function reseed(): void {
    seed.value = String(Math.floor(Math.random() * 1e6));
    changed();
    remember();
  }

  const another = button({ class: "button" }, reseed, workshop.anotherSeed);
  fill(
    form,
    field(workshop.method, method),
    field(workshop.view, view),
    mechanicField,
    ...sliders.map(({ element }) => element),
    h("div", { class: "seed" }, field(words.seed, seed), another),
    seedRule,
  );

  const address = new URLSearchParams(location.search);
  for (const control of controls) {
    const usual = control.value;
    control.value = address.get(control.name) ?? usual;
    if (control.value === "" || !control.checkValidity()) control.value = usual;
  }
  form.oninput = changed;
  // Not at every step of a drag: browsers limit how often the address may change.
  form.onchange = remember;
  form.onsubmit = (event) => event.preventDefault();
  changed();
  const named = address.get("semilla");
  if (named && Number(named) !== seed.valueAsNumber) fill(seedRule, ruleText);
}

/** The command that writes the same level. */
export function commandFor({ ancho, alto, fondo = 1, ...flags }: Recipe): string {
  const given = Object.entries(flags).map(([name, value]) => `--${name} ${value}`);
  return `greengames niveles generar --tamano ${ancho}x${alto}x${fondo} ${given.join(" ")} --salida nivel.json`;
}

/** Why there is no level, in terms of the knobs that the page has, by their labels. */
export function refusalText(reason: Reason): string {
  const { motivo, valores } = reason;
  const { refusals, sliders } = words.workshop;
  const figure = (name: string) => Number(valores[name]).toLocaleString(words.locale);
  if (motivo === "densidad-imposible")
    return refusals.tooDense(sliders.densidad, figure("maximo"), sliders.separacion);
  if (motivo === "viaje-imposible")
    return refusals.tooMuchRiding(sliders.viaje, figure("maximo"), sliders.pausa);
  if (motivo === "separacion-corta") return refusals.atLeast(sliders.separacion, figure("minimo"));
  if (motivo === "intentos-agotados") return refusals.noAttempt(figure("intentos"));
  const message = reasonText(reason);
  return message.charAt(0).toUpperCase() + message.slice(1);
}
