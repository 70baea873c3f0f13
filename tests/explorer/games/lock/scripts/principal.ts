// Ten presses in the right order, and any slip starts again. Nothing on the screen tells.

const NAMES = ["izquierda", "derecha", "arriba", "abajo"];

function start(): void {
  const code = Array.from({ length: 10 }, () => azar.elegir(NAMES));
  let right = 0;
  juego.alCuadro(() => {
    for (const name of NAMES)
      if (entrada.pulsada(name)) right = name === code[right] ? right + 1 : 0;
    if (right === code.length) juego.ganar();
  });
}
start();
