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
    "asiento-dejado": () => "has salido de la sala",
    expulsado: () => "el anfitrion te ha sacado de la sala",
    "sala-llena": () => "la sala ya no tiene asientos libres",
    "sala-desconocida": () => "el arbitro ya no tiene esa sala",
    "codigo-desconocido": () => "ninguna sala tiene ese codigo",
    "demasiados-codigos": () => "se han probado demasiados codigos. Espera un minuto",
    "progreso-invalido": (v: { detalle: string }) =>
      `ninguna partida puede empezar con ese progreso: ${v.detalle}`,

    "opcion-no-es-lista": (v: { nombre: string }) => `${v.nombre} debe ser una lista`,
    "origen-invalido": (v: { origen: string }) =>
      `"${v.origen}" no es un origen. Escribelo con su esquema, como https://example.org`,
    "partida-sin-repetir": (v: { juego: string; detalle: string }) =>
      `no se pudo repetir una partida de ${v.juego}, que queda sin grabacion: ${v.detalle}`,
    "opcion-no-es-texto": (v: { nombre: string }) =>
      `${v.nombre} debe ser un texto que no este vacio`,
    "base-desconocida": (v: { esquema: string }) =>
      `el arbitro no conoce las bases ${v.esquema}. Da un archivo de SQLite, o una direccion postgres://`,
    "base-inaccesible": (v: { base: string; detalle: string }) =>
      `no se puede usar la base ${v.base}: ${v.detalle}`,
    "base-posterior": (v: { base: string }) =>
      `la base ${v.base} es de una version posterior de Green Games. Actualiza este arbitro`,
    "base-caida": (v: { detalle: string }) =>
      `la base no responde, y las partidas esperan a que vuelva: ${v.detalle}`,
    "salas-sin-guardar": (v: { salas: number }) =>
      `no se pudo guardar lo ultimo de ${v.salas} salas, que seguiran desde lo que ya estaba guardado`,
    "grabacion-sin-entregar": (v: { juego: string; detalle: string }) =>
      `una grabacion de ${v.juego} sigue en la base, y se volvera a intentar: ${v.detalle}`,
    "fallo-del-arbitro": (v: { detalle: string }) => `fallo en el arbitro: ${v.detalle}`,
  },

  metrics: {
    rooms: "Salas en memoria, por fase",
    stored_rooms: "Salas en la base",
    secret_matches: "Partidas secretas en memoria",
    connections: "Conexiones abiertas",
    database_up: "1 si la base responde",
    pending_recordings: "Grabaciones que esperan en la base",
    matches_total: "Partidas terminadas y entregadas, por juego",
    refusals_total: "Conexiones rechazadas, por motivo",
    failures_total: "Fallos del arbitro, por motivo",
    write_seconds: "Lo que tarda en guardarse una sala",
  },
};
