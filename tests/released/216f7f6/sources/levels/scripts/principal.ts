// Every method of the generator, with the level and its metrics.
const recipes: Partial<OpcionesDeNivel>[] = [
  { metodo: "nnb" }, { metodo: "np-astar", mecanica: "mundos" }, { metodo: "pf-astar", densidad: 4, peligro: 0.6 },
  { metodo: "estatico" }, { metodo: "teg-astar" }, { metodo: "teg-dp", viaje: 0.35, perfil: { velocidad: 7.5, salto: 3, alcance: 5 } },
  { metodo: "mixto", ancho: 110, tramos: [{ peligro: 0.1 }, { peligro: 0.7 }] },
];
for (const recipe of recipes) {
  const level = niveles.generar({ ancho: 60, ...recipe } as OpcionesDeNivel);
  let hash = 0;
  for (const letter of JSON.stringify(level)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  juego.anotar(recipe.metodo, { hash, metricas: level.metricas });
}
juego.terminar();
