// Four players with actions, axes, pointers and buttons.
mundo.crear({ cuerpo: "fijo", y: -3, ancho: 90 });
const clicks = [0, 0, 0, 0];
pantalla.boton({ x: 480, y: 270, ancho: 700, alto: 400, accion: "saltar", alPulsar: (player) => { clicks[player - 1] += 1; } });
pantalla.panel({ x: 200, y: 200, ancho: 200, alto: 200 });
for (const number of [1, 2, 3, 4]) {
  const hands = entrada.jugador(number);
  const body = mundo.crear({ forma: "poligono", x: number * 2 - 5, puntos: [{ x: -0.6, y: 0 }, { x: 0.6, y: 0 }, { x: 0.1, y: 0.3 }, { x: 0, y: 1 }] });
  body.animar({ fotogramas: [0, 1, number] });
  juego.alCuadro(() => {
    body.aplicarFuerza(hands.eje("x") * 6, 0);
    if (hands.soltada("saltar")) sonido.tocar("salto.wav", { tono: number });
    if (hands.puntero.pulsado) mundo.particulas({ ...hands.puntero.enMundo, cantidad: number });
    if (hands.puntero.soltado) pantalla.camara.sacudir(number, 0.2);
  });
}
sonido.musica("musica.wav", { volumen: 0.5 });
reloj.despues(5, () => juego.anotar("clics", clicks));
