// A small game that reports all that was pressed. "salir" or its on-screen button wins it.

import { makeGame } from "./support.mjs";

const SCRIPT = `
const visto = { saltos: 0, derecha: 0, clics: [] as number[][] };
const pelota = mundo.crear({ forma: "circulo", nombre: "pelota", x: azar.numero(), y: 2, rebote: 0.9 });
mundo.crear({ cuerpo: "fijo", y: -2, ancho: 400 });
pantalla.boton({ x: 260, y: 40, ancho: 100, alto: 40, texto: "Ganar", alPulsar: () => juego.ganar() });
juego.guardar(Number(juego.guardado ?? 0) + 1);
juego.anotar("guardado", juego.guardado);
juego.alCuadro(() => {
  if (entrada.pulsada("saltar")) {
    juego.puntaje = ++visto.saltos;
    pelota.vy = 4;
  }
  if (entrada.eje("x") > 0) visto.derecha++;
  if (entrada.puntero.pulsado) visto.clics.push([entrada.puntero.x, entrada.puntero.y]);
  if (entrada.pulsada("salir")) juego.ganar();
  juego.anotar("visto", visto);
  juego.anotar("eje", entrada.eje("x"));
});
`;

const BOT = `
for (let salto = 0; salto < 6; salto++) {
  await bot.esperarCuadros(azar.entero(40, 60));
  await bot.pulsar("saltar");
}
await bot.pulsar("salir");
`;

const controles = {
  x: { eje: { menos: ["ArrowLeft"], mas: ["ArrowRight"], mando: 0 }, tactil: "horizontal" },
  saltar: { teclas: ["Space"], mando: [0], tactil: "Saltar" },
  salir: { teclas: ["KeyQ"], mando: [1] },
};

export const makeProbe = (name = "sonda") =>
  makeGame(name, SCRIPT, { controles }, { "pruebas/guion.ts": BOT });
