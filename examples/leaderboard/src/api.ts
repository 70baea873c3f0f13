// Hands out a seed, takes the recording, verifies it and ranks the score that comes out.

import { buscarPaquete, type Dificultad, verificar } from "greengames";
import { Hono } from "hono";
import type { Board } from "./board.ts";
import { rankedGame } from "./site.ts";
import { Tickets } from "./tickets.ts";
import { readUpload } from "./upload.ts";

const DIFFICULTY: Dificultad = "normal";
/** No control characters, and none that turn the writing's direction. */
const NAME = /^[^\p{Cc}\p{Bidi_Control}]{1,24}$/u;

const refusal = (codigo: string, mensaje: string) => ({ codigo, mensaje });

export function api(site: string, board: Board): Hono {
  const tickets = new Tickets();
  const app = new Hono();

  app.get("/marcas", async (c) => {
    const { titulo, identidad } = await rankedGame(site);
    return c.json({ titulo, marcas: board.scores(c.req.query("identidad") ?? identidad) });
  });

  app.post("/turnos", async (c) => {
    const { nombre: juego } = await rankedGame(site);
    return c.json({ ...tickets.issue(juego), juego, dificultad: DIFFICULTY }, 201);
  });

  // The body is the recording, untouched. The server believes nothing in it.
  app.post("/turnos/:turno", async (c) => {
    const grabacion = await readUpload(c.req.raw);
    if (!grabacion) {
      c.header("Connection", "close");
      return c.json(refusal("DEMASIADO_GRANDE", "La grabación pasa de 1 MiB."), 413);
    }
    const nombre = (c.req.query("nombre") ?? "").normalize("NFC").trim();
    if (!NAME.test(nombre)) {
      return c.json(refusal("NOMBRE_INVALIDO", "El nombre debe tener de 1 a 24 letras."), 400);
    }
    const turno = c.req.param("turno");
    const ticket = tickets.take(turno);
    if (!ticket) {
      return c.json(
        refusal("TURNO_INVALIDO", "Ese turno ya se usó o caducó. Juega otra vez."),
        409,
      );
    }

    // The page may have loaded before the last export. Each version has its own list, so an old
    // and easier one wins nothing on today's.
    const { paquete, anterior } = await buscarPaquete(site, grabacion, ticket.juego);
    const verdict = await verificar(paquete, grabacion, {
      semilla: ticket.semilla,
      dificultad: DIFFICULTY,
    });
    if (!verdict.valida) {
      const isBusy = verdict.codigo === "OCUPADO";
      if (isBusy) tickets.giveBack(turno, ticket);
      return c.json(refusal(verdict.codigo, verdict.mensaje), isBusy ? 503 : 422);
    }
    if (verdict.asistida) {
      return c.json(refusal("ASISTIDA", "No valen las partidas de un bot, ni rebobinadas."), 422);
    }

    const { puntaje, segundos } = verdict.partida;
    const { identidad } = paquete;
    try {
      const puesto = board.add(identidad, { nombre, puntaje, segundos });
      return c.json({ puntaje, puesto, ...(anterior && { anterior: identidad }) }, 201);
    } catch (error) {
      console.error(`No se pueden guardar las marcas: ${error}`);
      tickets.giveBack(turno, ticket);
      return c.json(refusal("SIN_GUARDAR", "El servidor no pudo guardar la marca."), 503);
    }
  });

  return app;
}
