export interface Choice {
  label: Frase;
  image: string;
  frame: number;
}

/** Shows a row of buttons until one is pressed. */
export function choose<T extends Choice>(title: Frase, choices: T[]): Promise<T> {
  const { promise, resolve } = Promise.withResolvers<T>();
  // The group owns all that is made in it, and `terminar` removes it all.
  juego.grupo((menu) => {
    const ancho = 210 * choices.length + 50;
    const panel = pantalla.panel({ x: 480, y: 260, ancho, alto: 300, redondeo: 24, opacidad: 0 });
    // Children are placed from their parent, and fade with it.
    pantalla.texto({
      padre: panel,
      y: -98,
      texto: title,
      tamano: 44,
      negrita: true,
      color: "#ffc94a",
    });
    const buttons = choices.map((choice, index) => {
      const button = pantalla.boton({
        nombre: "choice",
        padre: panel,
        x: 210 * (index - (choices.length - 1) / 2),
        y: 78,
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
      const { image: imagen, frame: fotograma } = choice;
      pantalla.crear({ padre: button, y: -88, ancho: 88, alto: 88, imagen, fotograma });
      pantalla.texto({ padre: button, y: 47, texto: `${index + 1}`, tamano: 16, opacidad: 0.6 });
      return button;
    });

    // Nothing can be pressed until it has faded in, so a last shot picks nothing by accident.
    juego.alCuadro((dt) => {
      panel.opacidad += 3 * dt;
      for (const button of buttons) button.activo = panel.opacidad === 1;
    });
  });
  return promise;
}
