/** What the players share. */
export const team = {
  lives: juego.ajustes.vidas,
  kills: 0,
  /** Metres a second. */
  speed: 5,
  /** Seconds between volleys. */
  reload: 0.35,
  /** In each volley. */
  shots: 1,
  damage: 1,
};

export type Team = typeof team;
