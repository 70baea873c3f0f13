// The upper half of the screen: Brote, the golem, and what each is about to suffer.

import { transicion } from "greengames/transiciones";
import { COLOR, ICON, label, pill } from "./look.ts";
import { type Blow, outcome, table } from "./rules.ts";

const BAR = { y: 326, alto: 28, redondeo: 14 };
const BAR_WIDTH = 200;
/** Frames of the fighters' sheets. */
const POSE = { idle: 0, attack: 1, hurt: 2 };
const POSE_SECONDS = 0.3;
/** The manifest's `limiteSegundos`. */
const TIME_LIMIT = 480;

const { playerHp, enemyHp, turnLimit } = juego.ajustes;

export function createFighters() {
  const hero = fighter(250, "heroe.svg", playerHp, COLOR.green);
  const golem = fighter(710, "enemigo.svg", enemyHp, COLOR.coral);
  const showTurn = pill(480, 36, 260, ICON.hourglass);
  const showIntent = pill(745, 66, 260, ICON.sword);
  const showBlock = pill(94, 326, 94, ICON.shield);
  const showArmour = pill(866, 326, 94, ICON.shield);
  const showBurn = pill(866, 276, 94, ICON.flame);
  const clock = label(60, 36, 28);
  const forecast = label(230, 84, 28);
  const hint = label(480, 200, 28);
  hint.ancho = 250;
  hint.texto = {
    es: `Vence al gólem en ${turnLimit} turnos. El bloqueo solo dura uno.`,
    en: `Beat the golem in ${turnLimit} turns. A block lasts only one.`,
  };

  function show(): void {
    const playing = outcome() === "playing";
    const coming = Math.max(0, table.intent - table.block);
    hero.showHp(table.hp);
    golem.showHp(table.enemyHp);
    if (table.turn > turnLimit) showTurn({ es: "Sin turnos", en: "No turns left" });
    else if (table.turn === turnLimit) showTurn({ es: "¡Último turno!", en: "Last turn!" });
    else
      showTurn({
        es: `Turno ${table.turn} de ${turnLimit}`,
        en: `Turn ${table.turn} of ${turnLimit}`,
      });
    showIntent(
      playing ? { es: `Atacará por ${table.intent}`, en: `Will hit for ${table.intent}` } : "",
    );
    showBlock(`${table.block || ""}`);
    showArmour(`${table.armour || ""}`);
    showBurn(`${table.burn || ""}`);
    forecast.visible = playing;
    forecast.color = coming === 0 ? COLOR.sky : COLOR.coral;
    if (coming >= table.hp)
      forecast.texto = { es: "¡Ese golpe te vencería!", en: "That blow would beat you!" };
    else if (coming === 0) forecast.texto = { es: "A salvo", en: "Safe" };
    else
      forecast.texto = { es: `Perderás ${coming} de vida`, en: `You will lose ${coming} health` };
  }

  function showClock(): void {
    const left = Math.ceil(TIME_LIMIT - reloj.ahora);
    clock.texto = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.color = left <= 60 ? COLOR.coral : COLOR.mist;
  }

  function act({ card, dealt, taken }: Blow): void {
    hint.visible = false;
    if (dealt > 0) {
      golem.strikePose(POSE.hurt, -20);
      golem.say(`-${dealt}`, card ? COLOR.gold : COLOR.orange);
    }
    if (card) {
      if (card.damage > 0 || card.burn) hero.strikePose(POSE.attack, 70);
      if (card.damage > 0 && dealt === 0) golem.say("0", COLOR.mist);
      if (card.burn) golem.say({ es: "¡Arde!", en: "Burning!" }, COLOR.orange);
      if (card.block > 0) hero.say(`+${card.block}`, COLOR.sky);
      sonido.tocar("carta.wav", { volumen: 0.4 });
      sonido.tocar(dealt > 0 || card.burn ? "golpe.wav" : "bloqueo.wav", { volumen: 0.5 });
    } else if (table.enemyHp > 0) {
      golem.strikePose(POSE.attack, 110);
      if (taken > 0) {
        hero.strikePose(POSE.hurt, -24);
        pantalla.camara.sacudir(Math.min(14, 3 + taken), 0.25);
      }
      hero.say(
        taken > 0 ? `-${taken}` : { es: "¡Parado!", en: "Blocked!" },
        taken > 0 ? COLOR.coral : COLOR.sky,
      );
      sonido.tocar(taken > 0 ? "dano.wav" : "bloqueo.wav", { volumen: 0.5 });
      sonido.tocar("turno.wav", { volumen: 0.3 });
    }
  }

  return { show, showClock, act };
}

function fighter(x: number, imagen: string, fullHp: number, color: Color) {
  const body = pantalla.crear({ x, y: 200, ancho: 230, alto: 230, imagen });
  pantalla.panel({ ...BAR, x, ancho: BAR_WIDTH + 6, alto: 34, redondeo: 17, color: COLOR.night });
  const bar = pantalla.crear({ ...BAR, color: `${color}aa` });
  const figure = label(x, BAR.y, 26);
  const forward = x < pantalla.ancho / 2 ? 1 : -1;

  return {
    showHp(hp: number): void {
      bar.visible = hp > 0;
      bar.ancho = Math.max(BAR.alto, (BAR_WIDTH * hp) / fullHp);
      bar.x = x - (BAR_WIDTH - bar.ancho) / 2;
      figure.texto = `${hp} / ${fullHp}`;
    },
    /** Jumps `lunge` pixels toward the other fighter, and slides back. */
    async strikePose(pose: number, lunge: number): Promise<void> {
      body.fotograma = pose;
      body.x = x + forward * lunge;
      // A later pose takes over, and then this one never arrives.
      if (await transicion(body, { x }, POSE_SECONDS)) body.fotograma = POSE.idle;
    },
    say(words: Frase, tint: Color): void {
      const text = label(x + forward * 120, 170, 36, tint);
      text.texto = words;
      text.vy = -70;
      reloj.despues(0.8, () => text.quitar());
      pantalla.particulas({ x, y: 210, color: tint, cantidad: 18, tamano: 7, velocidad: 220 });
    },
  };
}
