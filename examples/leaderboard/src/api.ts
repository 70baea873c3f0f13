// Hands out a seed, takes the recording, verifies it and ranks the score that comes out.

import { createHash } from "node:crypto";
import { buscarPaquete, type Dificultad, verificar } from "greengames";
import { Hono } from "hono";
import type { Board } from "./board.ts";
import { rankedGame } from "./site.ts";
import { type Ticket, Tickets } from "./tickets.ts";
import { readUpload } from "./upload.ts";

const DIFFICULTY: Dificultad = "normal";
/** No control characters, and none that turn the writing's direction. */
const NAME = /^[^\p{Cc}\p{Bidi_Control}]{1,24}$/u;

type Answer = { status: 201 | 422 | 503; body: object };

const refusal = (codigo: string, mensaje: string) => ({ codigo, mensaje });

export function api(site: string, board: Board): Hono {
  const tickets = new Tickets<Answer>();
  const app = new Hono();

  app.get("/marcas", async (c) => {
    const { titulo, traducciones, identidad } = await rankedGame(site);
    const marcas = board.scores(c.req.query("identidad") ?? identidad);
    return c.json({ titulo, titulos: traducciones?.titulo, marcas });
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
    // A page whose answer was lost sends the same again, with the same `envio`, and hears it now.
    const envio = c.req.query("envio");
    const upload = createHash("sha256").update(`${envio}\n`).update(grabacion).digest("base64");
    let answer = envio ? tickets.answerTo(turno, upload) : undefined;
    if (!answer) {
      const ticket = tickets.take(turno);
      if (!ticket) {
        return c.json(
          refusal("TURNO_INVALIDO", "Ese turno ya se usó o caducó. Juega otra vez."),
          409,
        );
      }
      answer = judge(ticket, nombre, grabacion).then((given) => {
        if (given.status === 503) tickets.giveBack(turno, ticket);
        return given;
      });
      tickets.keepAnswer(turno, upload, answer);
    }
    const { body, status } = await answer;
    return c.json(body, status);
  });

  async function judge(ticket: Ticket, nombre: string, grabacion: Buffer): Promise<Answer> {
    // The page may have loaded before the last export. Each version has its own list, so an old
    // and easier one wins nothing on today's.
    const { paquete, anterior } = await buscarPaquete(site, grabacion, ticket.juego);
    const verdict = await verificar(paquete, grabacion, {
      semilla: ticket.semilla,
      dificultad: DIFFICULTY,
    });
    if (!verdict.valida) {
      const status = verdict.codigo === "OCUPADO" ? 503 : 422;
      return { status, body: refusal(verdict.codigo, verdict.mensaje) };
    }
    if (verdict.asistida) {
      const body = refusal("ASISTIDA", "No valen las partidas de un bot, ni rebobinadas.");
      return { status: 422, body };
    }

    const { puntaje, segundos } = verdict.partida;
    const { identidad } = paquete;
    try {
      const puesto = board.add(identidad, { nombre, puntaje, segundos });
      return { status: 201, body: { puntaje, puesto, ...(anterior && { anterior: identidad }) } };
    } catch (error) {
      console.error(`No se pueden guardar las marcas: ${error}`);
      return { status: 503, body: refusal("SIN_GUARDAR", "El servidor no pudo guardar la marca.") };
    }
  }

  return app;
}
