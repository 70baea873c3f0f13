import { fill, h } from "../ui/dom.ts";
import { words } from "../words/words.ts";

/** Calls `saved` after each save of the game. Returns the element that says when the server has stopped. */
export function followSaves(game: string, saved: () => unknown, signal: AbortSignal): HTMLElement {
  // A browser allows six connections to a server, so a hidden tab gives its own up. It asks what it
  // missed when it comes back, which also covers a server that was restarted.
  let changes: EventSource | null = null;
  let revision: string | undefined;
  const gone = h("p", { class: "alert", role: "alert" });
  const listen = () => {
    changes?.close();
    changes =
      document.hidden || signal.aborted
        ? null
        : new EventSource(`cambios/${encodeURIComponent(game)}`);
    changes?.addEventListener("error", () => fill(gone, words.preview.serverGone));
    changes?.addEventListener("message", ({ data }) => {
      fill(gone);
      if (revision !== undefined && data !== revision) saved();
      revision = data;
    });
  };
  document.addEventListener("visibilitychange", listen, { signal });
  signal.addEventListener("abort", listen);
  listen();
  return gone;
}
