// A cave that is crossed along its floor and its ceiling. `niveles` makes the cave,
// `greengames/plataformas` moves the hero through it, and this file adds the rules.

import { centro, esSeguro, montarNivel } from "greengames/plataformas";
import { drawHud, drawScenery, leaveRoomForHud, POSES } from "./aspecto.ts";
import { level } from "./nivel.ts";

const { vidas, segundos, banderaCada } = juego.ajustes;

let lives: number = vidas;
let checkpoint: LugarDeNivel = { ...level.inicio, capa: 0 };

const stage = montarNivel(level, {
  losetas: "losetas.svg",
  heroe: { imagen: "heroe.svg", escalaX: 1.6, escalaY: 1.15, capa: 2 },
  // The cave has neither, but the level workshop plays every kind of level through this game.
  plataforma: { imagen: "plataforma.svg" },
  obstaculo: { imagen: "enemigo.svg" },
  alSaltar: () => sonido.tocar("salto.wav", { volumen: 0.3 }),
  alAterrizar: () => sonido.tocar("aterrizaje.wav", { volumen: 0.25 }),
  alCambiar() {
    sonido.tocar("giro.wav", { volumen: 0.5, tono: stage.capa === 1 ? 1.2 : 0.9 });
    mundo.particulas({ x: hero.x, y: hero.y, color: "#a78bfa", tamano: 0.18, velocidad: 6 });
  },
  alHerirse() {
    lives -= 1;
    pantalla.camara.sacudir(8, 0.25);
    sonido.tocar("golpe.wav", { volumen: 0.5 });
    if (lives === 0) lose({ es: "Te quedaste sin vidas.", en: "You ran out of lives." });
    else reloj.despues(0.6, () => stage.reaparecer(checkpoint));
  },
  alLlegar() {
    juego.puntaje += 50 * lives + Math.floor(segundos - reloj.ahora);
    sonido.tocar("victoria.wav", { volumen: 0.6 });
    juego.ganar();
  },
});
const hero = stage.heroe;

function lose(motivo: Frase): void {
  sonido.tocar("derrota.wav", { volumen: 0.6 });
  juego.perder({ motivo });
}

function addCoin(cell: Punto): void {
  const coin = mundo.crear({ ...centro(cell), cuerpo: "fijo", sensor: true, imagen: "moneda.svg" });
  coin.animar({ fotogramas: [0, 1, 2, 3, 4, 5] });
  coin.alTocar("jugador", () => {
    coin.quitar();
    juego.puntaje += 10;
    sonido.tocar("moneda.wav", { volumen: 0.35 });
  });
}

function addFlag(place: LugarDeNivel): void {
  const flag = mundo.crear({
    ...centro(place),
    cuerpo: "ninguno",
    imagen: "bandera.svg",
    voltearY: level.mecanica === "gravedad" && place.capa === 1,
  });
  // Passing its column is enough, so that a jump cannot miss it.
  const watch = juego.alCuadro(() => {
    if (hero.x < flag.x || stage.capa !== place.capa || stage.postura === "herido") return;
    watch.cancelar();
    checkpoint = place;
    flag.fotograma = 1;
    sonido.tocar("control.wav", { volumen: 0.4 });
  });
}

// The witness is a way through the level, so whatever is put along it can be reached.
let last = checkpoint;
let nextFlag: number = banderaCada;
for (const [index, step] of level.testigo.slice(0, -3).entries()) {
  const onSwitch = level.testigo[index + 1].accion === "cambiar";
  if (step.accion === "cambiar") {
    const direction = Math.sign(step.y - last.y);
    for (let y = last.y + direction; y !== step.y; y += direction) addCoin({ x: step.x, y });
  } else if (step.accion === "saltar" && !onSwitch) {
    addCoin(step);
  } else if (!onSwitch && step.x >= nextFlag && esSeguro(level, step)) {
    addFlag(step);
    nextFlag = step.x + banderaCada;
  }
  last = step;
}

drawScenery(level);
leaveRoomForHud(level, hero);
const hud = drawHud(vidas);
juego.alCuadro(() => {
  hero.animar(POSES[stage.postura]);
  hud.show(lives, segundos - reloj.ahora, hero.x / level.meta.x);
});
reloj.despues(segundos, () => lose({ es: "Se acabó el tiempo.", en: "Time ran out." }));
juego.anotar("nivel", level.metricas);
