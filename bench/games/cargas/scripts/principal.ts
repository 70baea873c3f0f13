import { CARGAS } from "./cargas.ts";

const load = CARGAS[juego.ajustes.carga as keyof typeof CARGAS];
juego.alCuadro(() => {
  juego.puntaje = load();
});
