// Questions to the referee, each on a connection of its own.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import {
  PROTOCOL,
  type Questions,
  RECEPTION,
  type ToPeer,
} from "../../runtime/host/online/protocol.ts";
import { Problem, problem } from "../site/problem.ts";
import { socketAddress } from "./address.ts";

const PATIENCE_MS = 30_000;

/** Rejects with a `Problem`: the referee's refusal, or `arbitro-sin-respuesta`. */
export function ask<About extends keyof Questions>(
  catalogue: Catalogo,
  about: About,
  question: Questions[About]["ask"],
): Promise<Questions[About]["answer"]> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(socketAddress(catalogue, RECEPTION));
    const deadline = setTimeout(() => socket.close(), PATIENCE_MS);
    socket.addEventListener("open", () =>
      socket.send(JSON.stringify(["ask", { protocol: PROTOCOL, about, ...question }])),
    );
    socket.addEventListener("message", ({ data }) => {
      const message: ToPeer = JSON.parse(data);
      if (message[0] === "refused") reject(new Problem(message[1]));
      if (message[0] === "answer") resolve(message[1] as Questions[About]["answer"]);
    });
    // One that a host's policy forbids fails, and never closes.
    for (const event of ["error", "close"]) {
      socket.addEventListener(event, () => {
        clearTimeout(deadline);
        reject(problem("SIN_ARBITRO", "arbitro-sin-respuesta"));
      });
    }
  });
}
