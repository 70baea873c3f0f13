// The referee's refusals. A page words them again for its player.

export const referee = {
  reasons: {
    "otro-protocolo": (v: { protocolo: number; delArbitro: number }) =>
      `esta pagina habla el protocolo ${v.protocolo} y el arbitro, el ${v.delArbitro}. Recarga la pagina`,
    "juego-sin-arbitro": (v: { juego: string }) =>
      `este arbitro no tiene ningun juego para varios llamado "${v.juego}"`,
    "sala-de-otro-juego": (v: { juego: string }) => `en esta sala se juega a "${v.juego}"`,
    "sala-de-otra-version": (v: { identidad: string; deLaSala: string }) =>
      `tienes la version ${v.identidad} del juego y la sala usa la ${v.deLaSala}. Recarga la pagina`,
    "origen-no-admitido": (v: { origen: string }) =>
      `el arbitro no atiende a las paginas de ${v.origen}. Admitelas con --origen`,
    "demasiadas-salas": (v: { maximo: number }) =>
      `el arbitro ya tiene ${v.maximo} salas. Prueba mas tarde`,
    "demasiados-espectadores": (v: { maximo: number }) =>
      `la sala esta llena y ya tiene ${v.maximo} espectadores`,
    "demasiados-mensajes": () => "la conexion envia mas de lo que el arbitro admite",
    "mensaje-invalido": (v: { detalle: string }) =>
      `el arbitro no entiende un mensaje: ${v.detalle}`,
    "asiento-reclamado": () => "tu asiento se abrio en otra pestana",
    "partida-desmedida": () => "la partida tiene mas entradas de las que el arbitro puede guardar",
    "arbitro-detenido": () => "el arbitro se ha detenido",

    "opcion-no-es-lista": (v: { nombre: string }) => `${v.nombre} debe ser una lista`,
    "origen-invalido": (v: { origen: string }) =>
      `"${v.origen}" no es un origen. Escribelo con su esquema, como https://example.org`,
    "partida-sin-repetir": (v: { juego: string; detalle: string }) =>
      `no se pudo repetir una partida de ${v.juego}, que queda sin grabacion: ${v.detalle}`,
    "fallo-del-arbitro": (v: { detalle: string }) => `fallo en el arbitro: ${v.detalle}`,
  },
};
