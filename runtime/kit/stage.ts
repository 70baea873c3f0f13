import { centro, framesPerTick, SPIKES, tileAt } from "./cells.ts";
import { Hero, type Postura } from "./hero.ts";
import { buildObstacles, buildPlatforms } from "./movers.ts";
import { buildTerrain } from "./terrain.ts";

/** Metres between centres. A witness never comes this near an obstacle. */
const OBSTACLE_REACH = 0.65;
const GOAL_REACH = 0.7;
const OTHER_LAYER_OPACITY = 0.2;

/** Stage options. */
export interface OpcionesDeEscenario {
  /**
   * Tiles: a sheet of tiles: rock, rock open above, below, and both, spikes up, spikes down,
   * switch. Default: plain colours.
   */
  losetas?: string;
  /** Hero. */
  heroe?: Partial<Aspecto>;
  /** Platform. */
  plataforma?: Partial<Aspecto>;
  /** Obstacle. */
  obstaculo?: Partial<Aspecto>;
  /** On jump. */
  alSaltar?(): void;
  /** On landing. */
  alAterrizar?(): void;
  /** On switch. */
  alCambiar?(): void;
  /**
   * On hurt: called for spikes, an obstacle or leaving the level. The hero stays still until
   * `reaparecer`.
   */
  alHerirse(): void;
  /** On arrival: called at the goal. The hero stays still from then on. */
  alLlegar(): void;
}

/** Stage. */
export interface Escenario {
  /** Hero. */
  readonly heroe: Pieza;
  /** Layer. */
  readonly capa: number;
  /** Pose. */
  readonly postura: Postura | "herido";
  /** Respawn: stands the hero in a cell and gives the controls back. */
  reaparecer(lugar: LugarDeNivel): void;
}

/**
 * Mount level: builds a level's terrain, movers and hero, and runs them on the world's clock with
 * the camera following. It sets `mundo.gravedad`. The manifest needs the axis `x`, the action
 * `saltar` and, for a level with switches, the action `cambiar`.
 */
export function montarNivel(nivel: Nivel, opciones: OpcionesDeEscenario): Escenario {
  const terrains = buildTerrain(nivel, opciones.losetas);
  const obstacles = buildObstacles(nivel, opciones.obstaculo);
  const movers = [...buildPlatforms(nivel, opciones.plataforma), ...obstacles];
  const hero = new Hero(nivel, opciones.heroe);
  const { piece } = hero;
  let state: "playing" | "hurt" | "arrived" = "playing";
  /** Of the world's time. */
  let frames = 0;
  let steeredTick = -1;

  const within = (reach: number, { x, y }: Punto) =>
    Math.abs(x - piece.x) < reach && Math.abs(y - piece.y) < reach;
  const isHurt = () =>
    tileAt(nivel, hero.layer, piece.x, piece.y) === SPIKES ||
    obstacles.some((ball) => ball.layer === hero.layer && within(OBSTACLE_REACH, ball.piece));

  function showLayer(): void {
    const opacity = (layer: number) => (layer === hero.layer ? 1 : OTHER_LAYER_OPACITY);
    for (const mover of movers) mover.piece.opacidad = opacity(mover.layer);
    if (terrains.length === 1) return;
    for (const [layer, terrain] of terrains.entries()) {
      terrain.opacidad = opacity(layer);
      terrain.capa = layer === hero.layer ? 0 : -1;
    }
  }

  function stop(reason: typeof state): void {
    state = reason;
    Object.assign(piece, { vx: 0, vy: 0, escalaGravedad: 0 });
  }

  mundo.alCuadro(() => {
    const tick = Math.floor(frames / framesPerTick(nivel));
    frames += mundo.ritmo;
    if (tick > steeredTick) for (const mover of movers) mover.steer(tick);
    steeredTick = tick;
    if (state !== "playing") return;
    if (isHurt()) {
      stop("hurt");
      opciones.alHerirse();
    } else if (within(GOAL_REACH, centro(nivel.meta))) {
      stop("arrived");
      opciones.alLlegar();
    } else {
      const deed = hero.steer();
      if (deed === "jumped") opciones.alSaltar?.();
      if (deed === "landed") opciones.alAterrizar?.();
      if (deed === "switched") {
        showLayer();
        opciones.alCambiar?.();
      }
    }
  });

  showLayer();
  pantalla.camara.seguir(piece, {
    suavizado: 0.9,
    limites: { izquierda: 0, derecha: nivel.ancho, abajo: 0, arriba: nivel.alto },
  });
  return {
    heroe: piece,
    get capa() {
      return hero.layer;
    },
    get postura() {
      return state === "hurt" ? "herido" : hero.pose;
    },
    reaparecer(lugar) {
      hero.standAt(lugar);
      state = "playing";
      showLayer();
    },
  };
}
