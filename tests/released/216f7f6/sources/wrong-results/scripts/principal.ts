// @ts-nocheck One wrong result of this release for each seed, beside those that have a folder of their own.
const note = (key, value) => juego.anotar(key, value);
[
  () => mundo.crear({ datos: { vida: 3 } }),
  () => mundo.crear({ datos: { mana: 3 } }),
  async () => {
    mundo.gravedad = { x: 0, y: 0 };
    const hero = mundo.crear({});
    const holder = mundo.crear({ cuerpo: "ninguno" });
    const sensor = mundo.crear({ padre: holder, cuerpo: "cinematico", sensor: true });
    holder.padre = hero;
    await reloj.esperar(0.2);
    note("touched", sensor.contactos().map((one) => one.id));
  },
  () => {
    const turns = juego.turnos({ acciones: () => [{ a: 1, b: 2 }], etiqueta: () => "a", jugar() { juego.puntaje += 1; }, vista: () => 0 });
    juego.alCuadro(() => note("played", turns.jugar({ b: 2, a: 1 })));
  },
  () => note("copy", mundo.crear({ ...mundo.crear({ x: 5, color: "#f00" }) }).x),
  () => {
    class Caja { lado = 2; }
    console.log(new Map([[1, 2]]), new Set([1]), mundo.crear({}), { x: NaN }, new Caja(), "%d gatos", 3);
    console.table([{ a: 1 }]);
  },
  () => { note("lost", { best: Infinity, seen: new Set([1]), at: new Date(0), nothing: undefined, holes: [undefined, NaN] }); juego.vigilar("map", () => new Map([[1, 2]])); },
  () => {
    mundo.crear({ cuerpo: "fijo", y: -1, ancho: 40, friccion: 0.5 });
    const hero = mundo.crear({ cuerpo: "cinematico", escalaX: -1, vx: 1, giro: 0.3, y: 2 });
    for (const forma of ["caja", "circulo", "capsula"]) mundo.crear({ padre: hero, forma, x: 1.5, angulo: 0.4, cuerpo: "cinematico" });
    const crates = Array.from({ length: 8 }, (_, i) => mundo.crear({ x: 1.2 * i - 4, y: 3, rebote: 0.3 }));
    const joints = ["bisagra", "distancia", "deslizante", "rueda"].map((tipo, i) => mundo.unir({ tipo, a: crates[2 * i], b: crates[2 * i + 1] }));
    mundo.alTocar((a, b, contact) => { juego.puntaje += contact.velocidad; if (azar.suerte(0.1)) b.quitar(); });
    pantalla.camara.seguir(hero, { limites: { izquierda: -3, derecha: 30, abajo: -2, arriba: 20 } });
    juego.alCuadro(() => {
      mundo.ritmo = [1, 0.5, 0, 0.1][(reloj.cuadro >> 4) % 4];
      pantalla.camara.zoom = 40 - reloj.cuadro / 5;
      pantalla.camara.angulo += 0.002;
      if (crates[0].existe) { crates[0].aplicarFuerza(3, 9); crates[0].aplicarTorque(1); }
      note("forces", joints.map((joint) => (joint.existe ? joint.fuerza : null)));
    });
  },
][juego.semilla]();
