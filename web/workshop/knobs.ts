// The form. Its values live in the address too, so that a level can be shared as a link.

import {
  METHODS,
  type Method,
  type Recipe,
  usesLayers,
  usesTime,
} from "../../runtime/host/contract/levels.ts";
import { LARGEST_SEED } from "../site/options.ts";
import { button, fill, h } from "../ui/dom.ts";

const METHOD_LABELS: Record<Method, string> = {
  nnb: "nnb · solo ruido",
  "np-astar": "np-astar · A* con castigo",
  "pf-astar": "pf-astar · interruptores",
  estatico: "estatico · se anima después",
  "teg-astar": "teg-astar · A* en el tiempo",
  "teg-dp": "teg-dp · plataformas",
  mixto: "mixto · las dos cosas",
};

const SIDE_VIEW_HEIGHT = 18;

type Applies = (method: Method, side: boolean) => boolean;
type Slider = [
  name: string,
  label: string,
  min: number,
  max: number,
  step: number,
  value: number,
  Applies,
];

const SLIDERS: Slider[] = [
  ["ancho", "Ancho", 40, 400, 10, 90, (_, side) => side],
  ["lado", "Lado del cubo", 12, 100, 2, 30, (_, side) => !side],
  ["densidad", "Cambios por 100 celdas", 1, 20, 0.5, 4, usesLayers],
  ["separacion", "Separación mínima", 4, 30, 1, 12, usesLayers],
  ["viaje", "Parte del tiempo en plataformas", 0.05, 0.6, 0.05, 0.25, usesTime],
  ["pausa", "Pausa mínima, en tics", 0, 40, 1, 6, usesTime],
  ["peligro", "Peligro", 0, 1, 0.05, 0.3, (method, side) => side || usesTime(method)],
  ["desvio", "Segunda ruta", 0, 1, 0.05, 0, (method, side) => !side && !usesTime(method)],
];

const field = (label: string, control: HTMLElement, output?: HTMLElement) =>
  h("label", { class: "field" }, h("span", {}, label, output), control);

const choice = (name: string, options: [string, string][], chosen: string) =>
  h(
    "select",
    { name },
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** Fills the form, and calls `onChange` now and whenever a knob moves. */
export function mountKnobs(form: HTMLFormElement, onChange: (recipe: Recipe) => void): void {
  const method = choice(
    "metodo",
    METHODS.map((name) => [name, METHOD_LABELS[name]]),
    "mixto",
  );
  const view = choice(
    "vista",
    [
      ["2d", "2D, de lado"],
      ["3d", "3D, isométrica"],
    ],
    "2d",
  );
  const mechanic = choice(
    "mecanica",
    [
      ["gravedad", "Invierte la gravedad"],
      ["mundos", "Cambia de mundo"],
    ],
    "gravedad",
  );
  const seed = h("input", {
    name: "semilla",
    type: "number",
    min: 0,
    max: LARGEST_SEED,
    value: 1,
    required: true,
  });
  const mechanicField = field("El interruptor", mechanic);
  const sliders = SLIDERS.map(([name, label, min, max, step, value, applies]) => {
    const input = h("input", { type: "range", name, min, max, step, value, "aria-label": label });
    const output = h("output", { "aria-hidden": "true" });
    return { input, output, applies, element: field(label, input, output) };
  });
  const controls = [method, view, mechanic, seed, ...sliders.map(({ input }) => input)];

  function changed(): void {
    const metodo = method.value as Method;
    const side = view.value === "2d";
    const values: Record<string, number> = {};
    for (const { input, output, applies, element } of sliders) {
      element.hidden = !applies(metodo, side);
      output.textContent = input.valueAsNumber.toLocaleString("es");
      if (!element.hidden) values[input.name] = input.valueAsNumber;
    }
    mechanicField.hidden = !side || !usesLayers(metodo);
    if (!form.reportValidity()) return;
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
    const shown = controls.filter((control) => !control.closest("[hidden]"));
    history.replaceState(
      null,
      "",
      `?${new URLSearchParams(shown.map(({ name, value }) => [name, value]))}`,
    );
  }

  const another = button(
    { class: "button" },
    () => {
      seed.value = String(Math.floor(Math.random() * 1e6));
      changed();
      remember();
    },
    "Otra",
  );
  fill(
    form,
    field("Método", method),
    field("Vista", view),
    mechanicField,
    ...sliders.map(({ element }) => element),
    h("div", { class: "seed" }, field("Semilla", seed), another),
  );

  const address = new URLSearchParams(location.search);
  for (const control of controls) {
    const usual = control.value;
    control.value = address.get(control.name) ?? usual;
    if (control.value === "" || !control.checkValidity()) control.value = usual;
  }
  form.addEventListener("input", changed);
  // Not at every step of a drag: browsers limit how often the address may change.
  form.addEventListener("change", remember);
  form.addEventListener("submit", (event) => event.preventDefault());
  changed();
}

/** The command that writes the same level. */
export function commandFor({ ancho, alto, fondo = 1, ...flags }: Recipe): string {
  const words = Object.entries(flags).map(([name, value]) => `--${name} ${value}`);
  return `greengames niveles generar --tamano ${ancho}x${alto}x${fondo} ${words.join(" ")} --salida nivel.json`;
}
