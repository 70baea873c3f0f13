import { columna, fila } from "greengames/interfaz";
import { transicion } from "greengames/transiciones";

export interface Choice {
  label: Frase;
  image: string;
  frame: number;
}

/** Shows a row of buttons until one is pressed. */
export function choose<T extends Choice>(title: Frase, choices: T[]): Promise<T> {
  const { promise, resolve } = Promise.withResolvers<T>();
  // The group owns all that is made in it, and `terminar` removes it all.
  juego.grupo(async (menu) => {
    const panel = pantalla.panel({ x: 480, y: 260, redondeo: 24, opacidad: 0 });
    // A column places its children and grows to hold them. They fade with it, as any child does.
    columna(panel, { margen: { x: 35, y: 20 }, separacion: 16 });
    pantalla.texto({ padre: panel, texto: title, tamano: 44, negrita: true, color: "#ffc94a" });
    const row = fila({ padre: panel }, { separacion: 20 });
    const buttons = choices.map((choice, index) => {
      const padre = columna({ padre: row });
      const { image: imagen, frame: fotograma } = choice;
      pantalla.crear({ padre, ancho: 88, alto: 88, imagen, fotograma });
      const button = pantalla.boton({
        nombre: "choice",
        padre,
        ancho: 190,
        alto: 64,
        texto: choice.label,
        accion: `opcion${index + 1}`,
        color: "#1f7a54",
        activo: false,
        alPulsar() {
          menu.terminar();
          resolve(choice);
        },
      });
      pantalla.texto({ padre, texto: `${index + 1}`, tamano: 16, opacidad: 0.6 });
      return button;
    });

    // Nothing can be pressed until it has faded in, so a last shot picks nothing by accident.
    await transicion(panel, { opacidad: 1 }, 0.3);
    for (const button of buttons) button.activo = true;
  });
  return promise;
}
