// One seat's shop, which slides in from the right.

import { columna } from "greengames/interfaz";
import { transicion } from "greengames/transiciones";
import { PERKS, type Perk, perkCost } from "./data";
import { type Player, perks, siege } from "./state";

const [OPEN, SHUT] = [825, 1100];

function buy(perk: Perk, player: Player): void {
  if (!player.pay(perkCost(perk, perks[perk]))) return;
  perks[perk] += 1;
  if (perk === "repair") siege.lives += 3;
  sonido.tocar("build.wav", { tono: 1.5, volumen: 0.4 });
}

/** Returns the function that opens and shuts it. */
export function createShop(player: Player): () => void {
  const { seat, colour } = player;
  const look = { color: "#1b2233f2", borde: colour, grosor: 2, capa: 20, visiblePara: [seat] };
  const padre = columna(pantalla.panel({ ...look, x: SHUT, y: 256, visible: false }), {
    margen: 14,
  });
  pantalla.texto({ padre, texto: { es: "Intendencia", en: "Quartermaster" }, negrita: true });
  const offers = (Object.keys(PERKS) as Perk[]).map((perk) => {
    const alPulsar = () => buy(perk, player);
    const size = { ancho: 222, alto: 66, tamano: 17 };
    return {
      perk,
      button: pantalla.boton({ ...size, nombre: `${perk}-${seat}`, padre, alPulsar }),
    };
  });

  juego.alCuadro(() => {
    for (const { perk, button } of padre.visible ? offers : []) {
      const cost = perkCost(perk, perks[perk]);
      button.texto = { es: `${PERKS[perk].es}\n$${cost}`, en: `${PERKS[perk].en}\n$${cost}` };
      button.activo = player.gold >= cost;
    }
  });

  let isOpen = false;
  return async () => {
    isOpen = !isOpen;
    padre.visible = true;
    const curva = isOpen ? "retroceso-salida" : "cubica-entrada";
    // A tween that the next one takes over gives false.
    if (await transicion(padre, { x: isOpen ? OPEN : SHUT }, 0.3, { curva }))
      padre.visible = isOpen;
  };
}
