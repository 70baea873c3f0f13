// A push puzzle that declares its turns. On dificil a crate starts in a corner.

const PLAN = ["####  ", "# .#  ", "#  ###", "#*@  #", "#  $ #", "#  ###", "####  "];
const WIDTH = 6;
const marks = [...PLAN.join("")];
const where = (wanted: string) => marks.flatMap((mark, at) => (wanted.includes(mark) ? [at] : []));
const goals = where(".*");
let crates = juego.ajustes.blocked ? [19, 28] : where("$*");
let [keeper] = where("@");

const isFree = (at: number) => marks[at] !== "#" && !crates.includes(at);

juego.turnos<number>({
  acciones: () =>
    [1, -1, WIDTH, -WIDTH].filter(
      (way) => isFree(keeper + way) || (crates.includes(keeper + way) && isFree(keeper + 2 * way)),
    ),
  etiqueta: String,
  vista: () => ({ keeper, crates }),
  jugar(way) {
    keeper += way;
    crates = crates.map((at) => (at === keeper ? at + way : at)).sort((a, b) => a - b);
    if (goals.every((goal) => crates.includes(goal))) juego.ganar();
  },
});
