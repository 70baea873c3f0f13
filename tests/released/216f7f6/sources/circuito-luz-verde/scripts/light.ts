// The light: green for a random time, a short warning, then red while the owl watches.

export type Light = "verde" | "aviso" | "rojo";

/** Cycles for ever, calling `show` at each change. */
export async function runLight(show: (light: Light) => void): Promise<void> {
  const { verdeMinimo, verdeMaximo, cuadrosDeAviso } = juego.ajustes;
  for (;;) {
    show("verde");
    await reloj.esperar(verdeMinimo + azar.numero() * (verdeMaximo - verdeMinimo));
    show("aviso");
    await reloj.esperar(cuadrosDeAviso / 60);
    show("rojo");
    await reloj.esperar(1 + azar.numero());
  }
}
