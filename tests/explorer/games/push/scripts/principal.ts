// A push puzzle played with keys, drawn on a grid, with a count of moves. It declares no turns.

const PLAN = ["  ####  ", "###  ###", "#   $  #", "# #. #@#", "# $ .$ #", "## .  ##", " ###### "];
const [FLOOR, WALL, GOAL, CRATE, KEEPER] = [0, 1, 2, 3, 4];
const WIDTH = PLAN[0].length;
const marks = [...PLAN.join("")];
const crates = marks.map((mark) => mark === "$");
let keeper = marks.indexOf("@");
let moves = 0;

const board = pantalla.rejilla({
  x: 280,
  y: 100,
  columnas: WIDTH,
  filas: PLAN.length,
  celda: 50,
  colores: ["#34526f", "#56c7f2", "#a0622d", "#4ade80"],
});
const label = pantalla.texto({ x: 480, y: 50 });

function draw(): void {
  marks.forEach((mark, at) => {
    const ground = mark === "#" ? WALL : mark === "." ? GOAL : FLOOR;
    const value = at === keeper ? KEEPER : crates[at] ? CRATE : ground;
    board.poner(at % WIDTH, Math.floor(at / WIDTH), value);
  });
  label.texto = `Movimientos: ${moves}`;
}

function walk(way: number): void {
  const next = keeper + way;
  if (marks[next] === "#") return;
  if (crates[next]) {
    if (marks[next + way] === "#" || crates[next + way]) return;
    crates[next] = false;
    crates[next + way] = true;
  }
  keeper = next;
  moves += 1;
  draw();
  if (marks.every((mark, at) => mark !== "." || crates[at])) juego.ganar();
}

draw();
juego.alCuadro(() => {
  if (entrada.pulsada("izquierda")) walk(-1);
  else if (entrada.pulsada("derecha")) walk(1);
  else if (entrada.pulsada("arriba")) walk(-WIDTH);
  else if (entrada.pulsada("abajo")) walk(WIDTH);
});
