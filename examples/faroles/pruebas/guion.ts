import { choose, type Move, type View } from "../scripts/rules";

bot.espera({ resultados: ["victoria", "derrota"] });
for (;;) {
  await bot.esperarHasta(() => bot.jugadas().length > 0);
  await reloj.esperar(juego.ajustes.think / 2);
  await bot.jugar(
    choose(
      bot.vista<View>(),
      bot.jugadas<Move>().map((j) => j.accion),
      0.3,
    ),
  );
}
