// Pinball against the clock. The round ends at the bell or with the last ball, and is won if the
// score has reached the goal by then.

import { addFlippers } from "./flippers.ts";
import { announce, showPoints, showStatus } from "./hud.ts";
import { buildTable, LAUNCHER } from "./table.ts";
import { addTargets } from "./targets.ts";

const { meta, segundos, segundosDeRescate } = juego.ajustes;

/** Metres per second. */
const TOP_SPEED = 24;
const BUMPER_KICK = 8;
const BAND_KICK = 5;
const MOST_MULTIPLIER = 3;
const MOST_BALLS_IN_PLAY = 2;

let ballsLeft: number = juego.ajustes.bolas;
let multiplier = 1;
/** The ball that sits on the launcher. */
let waiting: Pieza | null = null;
/** A ball lost before this time is given back, once. */
let rescueUntil = 0;
let rescued = false;

addFlippers(buildTable());
addTargets(onLampLit, onAllLampsLit);
waiting = addBall();
announce(
  {
    es: `Haz ${meta} puntos en ${segundos} s.\nPulsa una paleta para lanzar.`,
    en: `Score ${meta} points in ${segundos} s.\nPress a flipper to launch.`,
  },
  5,
);
sonido.musica("musica.wav", { volumen: 0.3 });

juego.vigilar("esperando", () => waiting !== null);
reloj.despues(segundos, finish);

juego.alCuadro(() => {
  if (waiting && ["lanzar", "izquierda", "derecha"].some((action) => entrada.pulsada(action))) {
    launch(waiting);
    waiting = null;
    rescueUntil = rescued ? 0 : reloj.ahora + segundosDeRescate;
    announce("");
  }
  for (const ball of mundo.piezas("bola")) {
    const excess = Math.hypot(ball.vx, ball.vy) / TOP_SPEED;
    if (excess > 1) {
      ball.vx /= excess;
      ball.vy /= excess;
    }
    // One that was knocked back down the lane goes up again by itself.
    const inLane = Math.abs(ball.x - LAUNCHER.x) < 0.4;
    if (ball !== waiting && inLane && ball.y < LAUNCHER.y && ball.vy < 1) launch(ball);
    if (ball.y < -0.5) drain(ball);
  }
  showStatus(ballsLeft, segundos - reloj.ahora);
});

function addBall(): Pieza {
  const ball = mundo.crear({
    nombre: "bola",
    forma: "circulo",
    ...LAUNCHER,
    radio: 0.28,
    rapida: true,
    sinRotacion: true,
    friccion: 0,
    rebote: 0.15,
    imagen: "bola.svg",
    capa: 2,
  });

  ball.alTocar("seta", (bumper, { normal, punto }) => {
    kick(ball, normal, BUMPER_KICK);
    score(100, bumper);
    mundo.particulas({ ...punto, cantidad: 8, color: "#ffc94a", tamano: 0.12, velocidad: 5 });
    sonido.tocar("seta.wav", { volumen: 0.45, tono: 1 + bumper.x / 10 });
    bumper.animar({ fotogramas: [1, 0], bucle: false });
    reloj.despues(0.2, () => bumper.animar(null));
  });

  ball.alTocar("banda", (_, { normal, punto }) => {
    // Only the upper face is sprung.
    if (normal.y > -0.2) return;
    kick(ball, normal, BAND_KICK);
    score(20, punto);
    mundo.particulas({ ...punto, cantidad: 6, color: "#a78bfa", tamano: 0.12, velocidad: 4 });
    sonido.tocar("seta.wav", { volumen: 0.35, tono: 0.6 });
  });
  return ball;
}

/** `normal` points from the ball to what it hit. */
function kick(ball: Pieza, normal: Punto, speed: number): void {
  ball.aplicarImpulso(-normal.x * speed * ball.masa, -normal.y * speed * ball.masa);
}

/** The only chance in the game: how hard the launcher hits. The bounces do the rest. */
function launch(ball: Pieza): void {
  const height = 13.5 + 5 * azar.numero();
  ball.vy = Math.sqrt(2 * juego.ajustes.gravedad * height);
  sonido.tocar("lanzar.wav", { volumen: 0.5 });
}

function score(points: number, where: Punto): void {
  const before = juego.puntaje;
  juego.puntaje += points * multiplier;
  showPoints(points * multiplier, where);
  if (before < meta && juego.puntaje >= meta) {
    announce({ es: "¡Meta alcanzada! Sigue sumando.", en: "Target reached! Keep scoring." });
    sonido.tocar("control.wav", { volumen: 0.6, tono: 1.5 });
  }
}

function onLampLit(lamp: Pieza): void {
  score(150, lamp);
  sonido.tocar("moneda.wav", { volumen: 0.4 });
}

function onAllLampsLit(): void {
  multiplier = Math.min(MOST_MULTIPLIER, multiplier + 1);
  announce({ es: `¡Multibola! Puntos ×${multiplier}`, en: `Multiball! Points ×${multiplier}` });
  mundo.particulas({ x: 0, y: 12, cantidad: 60, color: "#4ade80", tamano: 0.18, velocidad: 10 });
  sonido.tocar("control.wav", { volumen: 0.6 });
  if (mundo.piezas("bola").length < MOST_BALLS_IN_PLAY) launch(addBall());
}

function drain(ball: Pieza): void {
  ball.quitar();
  if (mundo.buscar("bola")) return;

  rescued = reloj.ahora < rescueUntil;
  if (!rescued) {
    ballsLeft -= 1;
    multiplier = 1;
    pantalla.camara.sacudir(6, 0.3);
    sonido.tocar("dano.wav", { volumen: 0.5 });
  }
  if (ballsLeft === 0) {
    finish();
  } else {
    announce(
      rescued
        ? { es: "¡Bola rescatada! Lanza otra vez.", en: "Ball saved! Launch again." }
        : { es: "Bola perdida. Lanza otra.", en: "Ball lost. Launch another." },
    );
    waiting = addBall();
  }
}

function finish(): void {
  const won = juego.puntaje >= meta;
  juego.anotar("bolas", ballsLeft);
  sonido.tocar(won ? "victoria.wav" : "derrota.wav", { volumen: 0.6 });
  const short = meta - juego.puntaje;
  if (won) juego.ganar();
  else
    juego.perder({
      motivo: { es: `Te faltaron ${short} puntos.`, en: `You were ${short} points short.` },
    });
}
