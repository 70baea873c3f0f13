// The level is a function of the seed and of the difficulty's knobs, so the bot imports this file
// too and gets the same one.
export const level = niveles.generar({
  ...(juego.ajustes.nivel as OpcionesDeNivel),
  semilla: juego.semilla,
});
