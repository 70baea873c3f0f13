// A winding corridor. It is sound on facil, has four flaws on normal, and has no win on dificil.

const { gap, cell, fault, crusher, exit } = juego.ajustes;
const PLAN = [
  "##############################",
  "#@     #       #      #      #",
  "#####  #  ###  #  ##  #  ##  #",
  "#      #  # #  #  #   #  #T  #",
  "#  #####  # #  #  #  ##  #####",
  "#         # #     #      #   #",
  "####D###### ###G#######  # V #",
  "  #   #     #       #    #####",
  "  # S #     #       #  L    E#",
  "  #####     ####G####L########",
];

mundo.gravedad = { x: 0, y: 0 };
const hero = mundo.crear({ forma: "circulo", radio: 0.35, sinRotacion: true, color: "#4ade80" });
pantalla.camara.seguir(hero);
const wall = (at: Punto) => mundo.crear({ ...at, cuerpo: "fijo", color: "#34526f" });
const pad = (at: Punto, nombre: string) =>
  mundo.crear({ ...at, nombre, cuerpo: "fijo", sensor: true });
let door: Punto = { x: 0, y: 0 };
const relics: { name: string }[] = [];

PLAN.forEach((row, line) => {
  [...row].forEach((mark, x) => {
    const at = { x, y: -line };
    if (mark === "@") Object.assign(hero, at);
    if (mark === "#" || (mark === "G" && !gap) || (mark === "L" && line === 9)) wall(at);
    if (mark === "D") door = at;
    if (mark === "S" && cell) pad(at, "plate");
    if (mark === "T" && crusher) pad(at, "portal");
    if (mark === "L" && line === 8) pad(at, "lever");
    if (mark === "V") pad(at, "vault");
    if (mark === "E" && exit) pad(at, "exit");
  });
});

juego.alCuadro(() => {
  hero.vx = 6 * entrada.eje("x");
  hero.vy = 6 * entrada.eje("y");
  if (fault && entrada.pulsada("usar") && hero.contactos().some((piece) => piece.es("lever"))) {
    console.log(relics[0].name);
  }
});

hero.alTocar("plate", (plate) => {
  plate.quitar();
  wall(door);
});
hero.alTocar("portal", () => {
  Object.assign(hero, { x: 40, y: -4 });
});
if (crusher) {
  mundo.rejilla({
    x: 37.5,
    y: -1.5,
    dibujo: Array(5).fill("#####"),
    leyenda: { "#": 1 },
    solidas: [1],
  });
}
hero.alTocar("vault", () => {
  juego.puntaje += 100;
});
hero.alTocar("exit", () => juego.ganar());
