import {
  SEAT_COLOURS,
  SHOP,
  type ShopItem,
  shopCost,
  TOWER_KINDS,
  TOWERS,
  type TowerKind,
  upgradeCost,
  WAVES,
} from "./data";
import { floatText } from "./fx";
import { cellAt, centre, inside, keyOf } from "./grid";
import { Shell } from "./projectiles";
import { type Player, perk, state } from "./state";
import { build, type Tower, vacant } from "./towers";
import { Ease, tween } from "./tween";
import { clamp, Vec2 } from "./vec";

export function topBar() {
  pantalla.panel({ x: 480, y: 18, ancho: 960, alto: 36, redondeo: 0, color: "#10141f" });
  pantalla.panel({ x: 480, y: 508, ancho: 960, alto: 64, redondeo: 0, color: "#10141f" });
  const status = pantalla.texto({
    x: 12,
    y: 18,
    alineacion: "izquierda",
    tamano: 18,
    negrita: true,
  });
  const purses = state.players.map((p, i) =>
    pantalla.texto({
      x: 500 + i * 105,
      y: 18,
      alineacion: "izquierda",
      tamano: 17,
      color: SEAT_COLOURS[p.seat - 1],
    }),
  );
  juego.alCuadro(() => {
    const wait = Math.ceil(state.nextWaveAt - reloj.ahora);
    status.texto = `Lives ${state.lives}    Wave ${state.wave}/${WAVES.length}    Foes ${state.creeps.size}${wait > 0 ? `    Next in ${wait}` : ""}`;
    state.players.forEach((p, i) => (purses[i].texto = `P${p.seat} ${Math.floor(p.gold)}g`));
  });
}

/** One seat's toolbar, cursor, shop and tower menu. */
export class SeatUi {
  private tool: TowerKind | "meteor" | null = "arrow";
  private shopOpen = false;
  private menu: { group: Grupo; tower: Tower; panel: Pieza } | null = null;
  private mine: number[];
  private tools = new Map<TowerKind | "meteor", Boton>();
  private offers = new Map<ShopItem, Boton>();
  private shop: Pieza;
  private cursor: Pieza;
  private reach: Pieza;

  constructor(private player: Player) {
    const { seat } = player;
    const visiblePara = (this.mine = [seat]);
    TOWER_KINDS.forEach((kind, i) => {
      const button = pantalla.boton({
        nombre: `${kind}-${seat}`,
        x: 70 + i * 130,
        y: 508,
        ancho: 122,
        alto: 50,
        tamano: 15,
        texto: `      ${TOWERS[kind].name}\n      ${TOWERS[kind].cost}g`,
        accion: kind,
        visiblePara,
        alPulsar: () => (this.tool = kind),
      });
      pantalla.crear({ padre: button, x: -38, ancho: 34, alto: 34, imagen: TOWERS[kind].image });
      this.tools.set(kind, button);
    });
    this.tools.set(
      "meteor",
      pantalla.boton({
        nombre: `meteor-${seat}`,
        x: 740,
        y: 508,
        ancho: 130,
        alto: 50,
        tamano: 16,
        accion: "meteor",
        visiblePara,
        alPulsar: () => (this.tool = "meteor"),
      }),
    );
    pantalla.boton({
      nombre: `shop-${seat}`,
      x: 885,
      y: 508,
      ancho: 130,
      alto: 50,
      tamano: 18,
      texto: "Shop (B)",
      color: "#a5713c",
      accion: "shop",
      visiblePara,
      alPulsar: () => this.toggleShop(),
    });

    this.shop = pantalla.panel({
      x: 1100,
      y: 256,
      ancho: 250,
      alto: 360,
      color: "#1b2233f2",
      borde: SEAT_COLOURS[seat - 1],
      grosor: 2,
      capa: 20,
      visiblePara,
    });
    pantalla.texto({ padre: this.shop, y: -152, texto: "Quartermaster", negrita: true });
    (Object.keys(SHOP) as ShopItem[]).forEach((item, i) => {
      this.offers.set(
        item,
        pantalla.boton({
          nombre: `${item}-${seat}`,
          padre: this.shop,
          y: -92 + i * 76,
          ancho: 222,
          alto: 66,
          tamano: 16,
          alPulsar: () => this.buy(item),
        }),
      );
    });

    this.cursor = mundo.crear({
      cuerpo: "ninguno",
      color: "",
      borde: SEAT_COLOURS[seat - 1],
      grosor: 0.07,
      redondeo: 0.15,
      capa: 8,
    });
    this.reach = mundo.crear({
      padre: this.cursor,
      forma: "circulo",
      color: "#ffffff14",
      borde: "#ffffff55",
      visiblePara,
    });
  }

  private toggleShop() {
    this.shopOpen = !this.shopOpen;
    void tween(
      this.shop,
      { x: this.shopOpen ? 825 : 1100 },
      0.3,
      this.shopOpen ? Ease.outBack : Ease.inCubic,
    );
  }
  private buy(item: ShopItem) {
    if (!this.player.pay(shopCost(item, perk(item)))) return;
    state.perks.set(item, perk(item) + 1);
    if (item === "repair") state.lives += 3;
    sonido.tocar("build.wav", { tono: 1.5, volumen: 0.4 });
  }
  private closeMenu() {
    this.menu?.group.terminar();
    this.menu = null;
  }
  private openMenu(tower: Tower) {
    juego.grupo((group) => {
      const { seat } = this.player;
      const at = pantalla.aPantalla(tower.pos);
      const panel = pantalla.panel({
        x: clamp(at.x, 110, 850),
        y: at.y + (at.y < 200 ? 70 : -70),
        ancho: 210,
        alto: 84,
        escala: 0,
        capa: 10,
        visiblePara: this.mine,
      });
      pantalla.texto({
        padre: panel,
        y: -24,
        tamano: 16,
        texto: `${tower.stats.name}, level ${tower.level}`,
      });
      pantalla.boton({
        nombre: `upgrade-${seat}`,
        padre: panel,
        x: -48,
        y: 14,
        ancho: 100,
        alto: 38,
        tamano: 14,
        activo: tower.upgradable,
        texto: tower.upgradable ? `Up ${upgradeCost(tower.kind, tower.level)}g` : "Max",
        alPulsar: () => {
          this.closeMenu();
          if (!tower.upgrade(this.player)) this.refuse(tower.pos, "Not enough gold");
        },
      });
      pantalla.boton({
        padre: panel,
        x: 54,
        y: 14,
        ancho: 88,
        alto: 38,
        tamano: 14,
        color: "#a33",
        activo: tower.owner === this.player,
        texto: `Sell ${Math.floor(tower.spent * 0.7)}g`,
        alPulsar: () => {
          this.closeMenu();
          tower.sell();
        },
      });
      void tween(panel, { escala: 1 }, 0.18, Ease.outBack);
      this.menu = { group, tower, panel };
    });
  }
  private refuse(at: Vec2, why: string) {
    void floatText(at, why, "#ff8a7a", this.mine);
    sonido.tocar("deny.wav", { volumen: 0.3 }); // everybody hears this: a sound has no visiblePara
  }
  /** The engine does not say whether a press landed on the interface. */
  private overUi(p: Punto) {
    return [this.shop, this.menu?.panel].some(
      (panel) =>
        panel &&
        Math.abs(p.x - panel.x) < panel.ancho / 2 &&
        Math.abs(p.y - panel.y) < panel.alto / 2,
    );
  }

  update() {
    const input = entrada.jugador(this.player.seat);
    const at = Vec2.from(input.puntero.enMundo);
    const cell = cellAt(at);
    const tower = inside(cell) ? state.towers.get(keyOf(cell)) : undefined;
    const cooling = Math.ceil(this.player.meteorAt - reloj.ahora);
    if (this.menu && state.towers.get(keyOf(this.menu.tower.cell)) !== this.menu.tower)
      this.closeMenu();

    for (const [tool, button] of this.tools)
      button.color = tool === this.tool ? "#3f7fd6" : "#2a3347";
    Object.assign(this.tools.get("meteor")!, {
      activo: cooling <= 0,
      texto: cooling > 0 ? `Meteor ${cooling}s` : "Meteor (Q)",
    });
    for (const [item, button] of this.offers) {
      const cost = shopCost(item, perk(item));
      button.texto = `${SHOP[item].name}  ${cost}g\n${SHOP[item].blurb}`;
      button.activo = this.player.gold >= cost;
    }
    this.cursor.visible = inside(cell) && input.conectado && !this.overUi(input.puntero);
    Object.assign(this.cursor, centre(cell));
    this.reach.radio =
      this.tool === "meteor"
        ? 2
        : (tower?.range ?? (this.tool && vacant(cell) ? TOWERS[this.tool].range : 0));

    if (input.pulsada("cancel")) {
      this.tool = null;
      this.closeMenu();
    }
    if (!input.puntero.pulsado || !this.cursor.visible) return;
    if (this.menu) return this.closeMenu();
    if (this.tool === "meteor") {
      new Shell(at.add(new Vec2(-3, 9)), at, 90 + 15 * state.wave, this.player, 2, 0.7);
      this.player.meteorAt = reloj.ahora + 10 * state.players.length;
      this.tool = null;
    } else if (tower) this.openMenu(tower);
    else if (this.tool) {
      const why = build(this.tool, cell, this.player);
      if (why) this.refuse(at, why);
    }
  }
}
