// Carries progress from one match to the next.
const progress = (juego.guardado ?? { monedas: 0, nombre: "" }) as { monedas: number; nombre: string };
juego.alCuadro(() => {
  if (!entrada.pulsada("saltar")) return;
  juego.puntaje = progress.monedas += juego.ajustes.premio;
  juego.guardar(progress);
});
