import { Easing, Group, Tween } from "@tweenjs/tween.js";
import { clamp, minBy } from "lodash-es";
import { World } from "miniplex";
import { z } from "zod";
import { build, cellOf, cx, cy, flow, H, next, reflow, W, wall } from "./arena";
import { BASE, offer, UPGRADES, upgrade } from "./upgrades";

const Save = z.object({ best: z.number(), runs: z.number() }).catch({ best: 0, runs: 0 });
const save = Save.parse(juego.guardado);
type Entity = {
  p: Pieza;
  enemy?: { hp: number; speed: number; xp: number };
  bullet?: { life: number; pierce: number };
  gem?: number;
};
const ecs = new World<Entity>();
const enemies = ecs.with("enemy"),
  bullets = ecs.with("bullet"),
  gems = ecs.with("gem");
const owner = new Map<Pieza, Entity>();
const tweens = new Group();
const add = (e: Entity) => {
  owner.set(e.p, e);
  return ecs.add(e);
};
const drop = (e: Entity) => {
  owner.delete(e.p);
  e.p.quitar();
  ecs.remove(e);
};
const row = (r: number) => ({ fotogramas: [0, 1, 2, 3].map((f) => r * 4 + f), fps: 8 });
const KINDS = [
  { row: 2, hp: 2, speed: 1.8, r: 0.35, xp: 1, c: "#7be07b" },
  { row: 3, hp: 1, speed: 3, r: 0.3, xp: 1, c: "#c77dff" },
  { row: 4, hp: 14, speed: 1.4, r: 0.6, xp: 5, c: "#ff5d5d" },
];

let phase: "title" | "play" | "levelup" | "over" = "title";
let stats = BASE,
  hp = juego.ajustes.hp,
  xp = 0,
  level = 1,
  t = 0,
  wave = 0,
  hurtUntil = 0,
  peak = 0;
const heroes: { p: Pieza; dash: number }[] = [];
juego.vigilar("phase", () => phase);
juego.vigilar("hp", () => hp);
mundo.gravedad = { x: 0, y: 0 };
pantalla.fondo = "#0b0c14";
build();
const eye = mundo.crear({ cuerpo: "ninguno", x: W / 2, y: H / 2, visible: false, suave: true });
pantalla.camara.zoom = 30;
pantalla.camara.seguir(eye, { limites: { izquierda: 0, derecha: W, abajo: 0, arriba: H } });
sonido.musica("musica.wav", { volumen: 0.3 });

function pop(p: Pieza, delay = 0) {
  p.escala = 0;
  // Tween the piece itself, as one would in Phaser.
  new Tween(p, tweens).to({ escala: 1 }, 350).delay(delay).easing(Easing.Back.Out).start();
}
function menu(title: string, options: string[], pick: (i: number) => void) {
  const ui: Pieza[] = [
    pantalla.panel({ x: 480, y: 270, ancho: 760, alto: 320, capa: 10 }),
    pantalla.texto({ x: 480, y: 170, texto: title, tamano: 40, negrita: true, capa: 11 }),
  ];
  options.forEach((texto, i) => {
    const b = pantalla.boton({
      nombre: "choice",
      x: 480 + (i - (options.length - 1) / 2) * 240,
      y: 300,
      ancho: 220,
      alto: 130,
      texto,
      capa: 11,
      alPulsar() {
        tweens.removeAll();
        for (const p of ui) p.quitar();
        pick(i);
      },
    });
    pop(b, i * 80);
    ui.push(b);
  });
}
menu(`HORDE NIGHT   best ${save.best}`, ["1 player", "2 players"], (i) => {
  for (let n = 0; n <= i; n++) {
    const p = mundo.crear({
      nombre: "hero",
      forma: "circulo",
      radio: 0.4,
      escala: 1.5,
      x: W / 2 + n,
      y: H / 2,
      imagen: "sprites.png",
      fotograma: n * 4,
      sinRotacion: true,
      densidad: 30,
      friccion: 0,
      capa: 3,
    });
    heroes.push({ p, dash: 0 });
  }
  phase = "play";
});

pantalla.panel({ x: 480, y: 22, ancho: 940, alto: 32 });
const hud = pantalla.texto({ x: 20, y: 22, alineacion: "izquierda", tamano: 18 });
const xpBar = pantalla.crear({ x: 10, y: 43, ancho: 1, alto: 6, color: "#6cf5e0" });

// There is no time scale, so a level-up stops every body by hand.
let frozen: [Pieza, number, number][] = [];
function freeze() {
  frozen = [...ecs.entities.map((e) => e.p), ...heroes.map((h) => h.p)].map((p) => [p, p.vx, p.vy]);
  for (const [p] of frozen) {
    p.vx = 0;
    p.vy = 0;
  }
}
function thaw() {
  for (const [p, vx, vy] of frozen)
    if (p.existe) {
      p.vx = vx;
      p.vy = vy;
    }
}
const need = () => 4 + level * level * 2;

function spawn() {
  const c = azar.entero(0, W * H - 1);
  if (wall[c] || flow[c] < 13) return;
  const k = KINDS[wave > 2 && azar.suerte(0.08) ? 2 : wave > 1 && azar.suerte(0.25) ? 1 : 0];
  const p = mundo.crear({
    nombre: "enemy",
    forma: "circulo",
    radio: k.r,
    escala: 1.4,
    x: cx(c),
    y: cy(c),
    imagen: "sprites.png",
    sinRotacion: true,
    friccion: 0,
    capa: 2,
  });
  p.animar(row(k.row));
  add({ p, enemy: { hp: k.hp + (wave >> 1), speed: k.speed, xp: k.xp } });
}
function shoot(from: Pieza, angle: number) {
  for (let i = 0; i < stats.shots; i++) {
    const a = angle + (i - (stats.shots - 1) / 2) * 0.16;
    const p = mundo.crear({
      nombre: "bullet",
      forma: "circulo",
      radio: 0.14,
      sensor: true,
      chocaCon: ["enemy", "wall"],
      x: from.x,
      y: from.y,
      vx: 12 * Math.cos(a),
      vy: 12 * Math.sin(a),
      color: "#ffe9a8",
      brillo: true,
      capa: 4,
    });
    const b = add({ p, bullet: { life: 70, pierce: stats.pierce } });
    p.alTocar((other) => {
      const e = owner.get(other);
      if (!e?.enemy) return drop(b);
      e.enemy.hp -= stats.damage;
      if (e.enemy.hp <= 0) {
        mundo.particulas({ x: other.x, y: other.y, color: "#9be89b", cantidad: 8 });
        sonido.tocar("golpe.wav", { volumen: 0.15, tono: 1 + azar.numero() / 2 });
        const g = mundo.crear({
          nombre: "gem",
          cuerpo: "ninguno",
          x: other.x,
          y: other.y,
          ancho: 0.6,
          alto: 0.6,
          imagen: "sprites.png",
          capa: 1,
        });
        g.animar(row(5));
        add({ p: g, gem: e.enemy.xp });
        juego.puntaje += 10 * e.enemy.xp;
        drop(e);
      }
      if (--b.bullet!.pierce <= 0) drop(b);
    });
  }
}
function end(won: boolean) {
  phase = "over";
  juego.guardar({ best: Math.max(save.best, juego.puntaje), runs: save.runs + 1 });
  juego.anotar("peak", peak);
  juego.anotar("level", level);
  won ? juego.ganar() : juego.perder();
}

juego.alCuadro(() => {
  tweens.update();
  hud.texto = `HP ${hp}   Wave ${wave}/${juego.ajustes.waves}   Lv ${level}   Score ${juego.puntaje}   Best ${save.best}   (${enemies.size} enemies, ${bullets.size} bullets)`;
  xpBar.ancho = Math.max(1, 940 * clamp(xp / need(), 0, 1));
  xpBar.x = 10 + xpBar.ancho / 2;
  if (phase !== "play") return;
  const w = 1 + Math.floor(t++ / (60 * juego.ajustes.waveSeconds));
  if (w > juego.ajustes.waves) return end(true);
  if (w !== wave) {
    wave = w;
    const b = pantalla.texto({ x: 480, y: 120, texto: `WAVE ${w}`, tamano: 56, negrita: true });
    pop(b);
    reloj.despues(1.5, () => b.quitar());
  }
  if (t % 15 === 1) reflow(heroes.map((h) => cellOf(h.p.x, h.p.y)));
  for (
    let n = wave * wave * 0.05 * juego.ajustes.density + 0.1;
    n > 0 && enemies.size < juego.ajustes.cap;
    n--
  )
    if (azar.suerte(Math.min(1, n))) spawn();
  peak = Math.max(peak, enemies.size + bullets.size);

  heroes.forEach((h, i) => {
    const c = entrada.jugador(i + 1),
      { p } = h,
      x = c.eje("x"),
      y = c.eje("y");
    if (c.pulsada("dash") && t > h.dash + 60) h.dash = t + 8;
    const s = (stats.speed * (t < h.dash ? 3 : 1)) / Math.max(1, Math.hypot(x, y));
    p.vx = x * s;
    p.vy = y * s;
    p.animar(x || y ? row(i) : null);
    p.opacidad = t < hurtUntil && t % 8 < 4 ? 0.3 : 1;
    if (t % stats.delay === 0) {
      const ax = c.eje("ax"),
        ay = c.eje("ay"),
        px = p.x,
        py = p.y;
      const near = minBy(
        mundo.enZona({ x: px, y: py, radio: 9, etiqueta: "enemy" }),
        (e) => (e.x - px) ** 2 + (e.y - py) ** 2,
      );
      if (ax || ay) shoot(p, Math.atan2(ay, ax));
      else if (near) shoot(p, Math.atan2(near.y - py, near.x - px));
    }
    if (t >= hurtUntil && t >= h.dash && p.contactos().some((o) => o.es("enemy"))) {
      hp--;
      hurtUntil = t + 50;
      pantalla.camara.sacudir(8, 0.25);
      sonido.tocar("explosion.wav", { volumen: 0.4 });
    }
  });
  if (hp <= 0) return end(false);
  const at = heroes.map((h) => ({ x: h.p.x, y: h.p.y }));
  const a = at[0],
    b = at[at.length - 1];
  eye.x = (a.x + b.x) / 2;
  eye.y = (a.y + b.y) / 2;
  const nearest = (x: number, y: number) =>
    (a.x - x) ** 2 + (a.y - y) ** 2 <= (b.x - x) ** 2 + (b.y - y) ** 2 ? a : b;
  for (const { p, enemy } of enemies) {
    const x = p.x,
      y = p.y,
      c = cellOf(x, y);
    const goal =
      flow[c] > 2
        ? { x: cx(next[next[c]]) / 2 + cx(next[c]) / 2, y: cy(next[next[c]]) / 2 + cy(next[c]) / 2 }
        : nearest(x, y);
    const dx = goal.x - x,
      dy = goal.y - y,
      k = enemy.speed / (Math.hypot(dx, dy) || 1);
    p.vx = dx * k;
    p.vy = dy * k;
    p.voltearX = dx < 0;
  }
  for (const e of bullets) if (--e.bullet.life <= 0) drop(e);
  for (const e of gems) {
    const { p } = e,
      h = nearest(p.x, p.y),
      dx = h.x - p.x,
      dy = h.y - p.y,
      d = Math.hypot(dx, dy);
    if (d < 0.6) {
      xp += e.gem;
      sonido.tocar("moneda.wav", { volumen: 0.1 });
      drop(e);
    } else if (d < stats.magnet) {
      p.vx = (10 * dx) / d;
      p.vy = (10 * dy) / d;
    }
  }
  if (xp >= need()) {
    xp -= need();
    level++;
    phase = "levelup";
    freeze();
    const picks = offer();
    menu(
      "LEVEL UP",
      picks.map((i) => UPGRADES[i].name),
      (i) => {
        stats = upgrade(stats, picks[i]);
        hp++;
        thaw();
        phase = "play";
      },
    );
  }
});
