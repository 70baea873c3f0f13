// Two screens of buttons and a countdown, and then a bird that must pass twelve gates.

function choose(labels: string[]): Promise<string> {
  return new Promise((resolve) => {
    const buttons = labels.map((texto, index) =>
      pantalla.boton({
        x: 700,
        y: 200 + 60 * index,
        ancho: 120,
        alto: 36,
        texto,
        alPulsar() {
          for (const button of buttons) button.quitar();
          resolve(texto);
        },
      }),
    );
  });
}

function fly(): void {
  mundo.gravedad = { x: 0, y: -30 };
  const bird = mundo.crear({ forma: "circulo", x: -6, radio: 0.35, color: "#ffc94a" });
  let gates = 0;
  reloj.cada(1.5, () => {
    const middle = azar.entero(-3, 3);
    for (const side of [-1, 1]) {
      const y = middle + side * 7.6;
      mundo.crear({ cuerpo: "cinematico", x: 13, y, vx: -5, ancho: 1.4, alto: 12 });
    }
    reloj.despues(4.2, () => {
      if (++gates === 12) juego.ganar();
    });
  });
  juego.alCuadro(() => {
    if (entrada.pulsada("aletear")) bird.vy = 8;
    if (Math.abs(bird.y) > 7) juego.perder();
  });
  bird.alTocar(() => juego.perder());
}

for (;;) {
  const choice = await choose(["Opciones", "Jugar", "Creditos", "Salir"]);
  if (choice === "Salir") juego.perder();
  else if (choice !== "Jugar") await choose(["Volver"]);
  else if ((await choose(["Volver", "Empezar"])) === "Empezar") break;
}
await reloj.esperar(3);
fly();
