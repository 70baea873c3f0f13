import { bodies, PUSHED, push, SIZE, walls } from "./escena.ts";

const count: number = juego.ajustes.cuerpos;
for (const wall of walls(count)) mundo.crear({ ...wall, cuerpo: "fijo" });
const pushed = bodies(count)
  .map(({ x, y, round }) => {
    const shape = round
      ? { forma: "circulo" as const, radio: SIZE / 2 }
      : { ancho: SIZE, alto: SIZE };
    return mundo.crear({ x, y, ...shape, puedeDormir: false });
  })
  .slice(0, PUSHED);

for (const body of pushed) {
  body.alTocar(() => {
    juego.puntaje += 1;
  });
}

juego.alCuadro(() => {
  const frame = reloj.cuadro;
  pushed.forEach((body, index) => {
    body.aplicarImpulso(push(frame, index, 90), push(frame, index, 50));
  });
});
