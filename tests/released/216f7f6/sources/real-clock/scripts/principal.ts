// Reads the wall clock in some frames.
juego.anotar("inicio", new Date().toISOString());
reloj.cada(0.1, () => { juego.puntaje = (Date.now() % 1000) + performance.now(); });
