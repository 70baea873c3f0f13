// One night against the horde, from the title menu to dawn.

import { buildArena } from "./arena";
import { followHeroes } from "./cameras";
import { chaseHeroes, sendWave } from "./enemies";
import { attractGems, experience } from "./gems";
import { createHero, heroes, isUp } from "./heroes";
import { announce, showHud } from "./hud";
import { levelUp } from "./level-up";
import { choose } from "./menu";
import { improve, offer } from "./upgrades";
import { fireWeapons } from "./weapons";

const { oleadas, segundosPorOleada } = juego.ajustes;
const best = typeof juego.guardado === "number" ? juego.guardado : 0;

/** The title menu. Any player picks what the whole team starts with. */
async function showTitle(): Promise<void> {
  const gift = await choose({
    title: { es: "La noche de la horda", en: "Horde Night" },
    note: { es: `Récord: ${best}. Elige un don`, en: `Best: ${best}. Pick a gift` },
    cards: offer(),
  });
  for (const { datos } of heroes()) improve(datos, gift);
}

async function sendWaves(): Promise<void> {
  for (let wave = 1; wave <= oleadas; wave++) {
    announce({ es: `Oleada ${wave} de ${oleadas}`, en: `Wave ${wave} of ${oleadas}` });
    const spawning = sendWave(wave);
    await mundo.reloj.esperar(segundosPorOleada);
    spawning.cancelar();
  }
}

/** Plays until dawn or until every hero is down, and says whether they survived. */
function playNight(): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  juego.grupo((night) => {
    const end = (survived: boolean) => {
      night.terminar();
      resolve(survived);
    };
    showHud(oleadas * segundosPorOleada);
    chaseHeroes();
    fireWeapons();
    attractGems();
    void sendWaves().then(() => end(true));
    mundo.alCuadro(() => {
      if (!heroes().some(isUp)) end(false);
      else if (experience.points >= experience.needed) void levelUp();
    });
  });
  return promise;
}

buildArena();
mundo.ambiente = "#565f9c";
sonido.musica("musica.wav", { volumen: 0.3, fundido: 2 });

// The seats that are taken, on this device or online.
for (const seat of entrada.jugadores) createHero(seat);
followHeroes();
await showTitle();
const survived = await playNight();

juego.anotar("nivel", experience.level);
juego.guardar(Math.max(best, juego.puntaje));
sonido.musica(null, { fundido: 1 });
sonido.tocar(survived ? "victoria.wav" : "derrota.wav", { volumen: 0.5 });
mundo.ambiente = survived ? "#ffe9c7" : "#5a3050";
await reloj.esperar(1.2);
if (survived) juego.ganar({ motivo: { es: "Llegó el amanecer", en: "Dawn has come" } });
else juego.perder({ motivo: { es: "La horda ganó la noche", en: "The horde won the night" } });
