// Three keys, each behind the door of the one before and far from its own. There is no score.

const PLAN = [
  "###################################",
  "#c    #       #     #     #      a#",
  "##### # ##### # ### # ### # #######",
  "#   # B #   #   #   #   #   #     #",
  "# # ##### # ##### ##### ##### ### #",
  "# #       #     @             #   #",
  "# ############# ###########A#######",
  "#             # #           #     #",
  "#####C####### # ####### ######### #",
  "#E    #   #   #   #b  #           #",
  "# ### # ########### ############# #",
  "#       #                         #",
  "###################################",
];

mundo.gravedad = { x: 0, y: 0 };
mundo.rejilla({
  x: -0.5,
  y: 0.5,
  dibujo: PLAN.map((row) => row.replace(/[^#]/g, " ")),
  leyenda: { "#": 1 },
  colores: ["#34526f"],
  solidas: [1],
});
const hero = mundo.crear({ forma: "circulo", radio: 0.35, friccion: 0, color: "#4ade80" });
pantalla.camara.seguir(hero);
const held = new Set<string>();

PLAN.forEach((row, line) => {
  [...row].forEach((mark, x) => {
    const at = { x, y: -line, cuerpo: "fijo" as const };
    if (mark === "@") Object.assign(hero, { x, y: -line });
    if (mark === "E") mundo.crear({ ...at, sensor: true }).alTocar(() => juego.ganar());
    if ("abc".includes(mark)) {
      const key = mundo.crear({ ...at, sensor: true, ancho: 0.4, alto: 0.4, color: "#ffc94a" });
      key.alTocar(() => {
        held.add(mark);
        key.visible = false;
      });
    }
    if ("ABC".includes(mark)) {
      const door = mundo.crear({ ...at, color: "#a0622d" });
      door.alTocar(() => {
        if (held.has(mark.toLowerCase())) door.quitar();
      });
    }
  });
});

juego.alCuadro(() => {
  hero.vx = 5 * entrada.eje("x");
  hero.vy = 5 * entrada.eje("y");
});
