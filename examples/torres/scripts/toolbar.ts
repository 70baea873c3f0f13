// One seat's buttons along the bottom.

import { fila } from "greengames/interfaz";
import { NIGHT, TOWERS, type TowerKind } from "./data";

export type Tool = TowerKind | "meteor";

export function createToolbar(seat: number, toggleShop: () => void) {
  const toolbar = { tool: "arrow" as Tool | null, meteorAt: 0 };
  const bar = pantalla.panel({
    x: 480,
    y: 508,
    ancho: 960,
    alto: 64,
    redondeo: 0,
    color: NIGHT,
    visiblePara: [seat],
  });
  fila(bar, { margen: 7, repartir: "extremos" });
  const button = (accion: string, alPulsar: () => void) =>
    pantalla.boton({
      nombre: `${accion}-${seat}`,
      padre: bar,
      ancho: 128,
      alto: 50,
      tamano: 16,
      accion,
      alPulsar,
    });

  const buttons = new Map<Tool, Boton>();
  for (const kind of Object.keys(TOWERS) as TowerKind[]) {
    const { name, cost } = TOWERS[kind];
    // As a row, a button has its children to the left of its letters.
    const padre = fila(button(kind, () => (toolbar.tool = kind)));
    padre.texto = { es: `${name.es}\n$${cost}`, en: `${name.en}\n$${cost}` };
    pantalla.crear({ padre, ancho: 34, alto: 34, imagen: `${kind}.svg` });
    buttons.set(kind, padre);
  }
  const meteor = button("meteor", () => (toolbar.tool = "meteor"));
  buttons.set("meteor", meteor);
  const shop = button("shop", toggleShop);
  Object.assign(shop, { texto: { es: "Tienda", en: "Shop" }, color: "#a5713c" });

  juego.alCuadro(() => {
    const wait = Math.ceil(toolbar.meteorAt - mundo.reloj.ahora);
    meteor.activo = wait <= 0;
    meteor.texto = wait > 0 ? `${wait} s` : { es: "Meteoro", en: "Meteor" };
    for (const [tool, each] of buttons) each.color = tool === toolbar.tool ? "#3f7fd6" : "#2a3347";
  });
  return toolbar;
}
