// A race to 21 with a hidden die, played by turn actions.
let total = 0;
let die = azar.entero(1, 6);
juego.turnos({
  acciones: () => [{ suma: 1 }, { suma: 2 }, { dado: true }, "fin"],
  etiqueta: (action) => (action.dado ? "dado" : "suma"),
  esFinDeTurno: (action) => action === "fin",
  jugar(action) {
    total += action.dado ? die : (action.suma ?? 0);
    die = azar.entero(1, 6);
    juego.puntaje += 1;
    if (total === 21) juego.ganar();
    if (total > 21) juego.perder();
  },
  vista: () => ({ total }),
  rehacerOculto() { die = azar.entero(1, 6); },
});
