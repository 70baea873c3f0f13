// Who holds the keyboard. A player that owns its page holds it unless another control is in use; any
// other holds it while it has the focus.

export interface Attention {
  /** Whether keys and gamepads are meant for this player. */
  readonly held: boolean;
  take(): void;
}

interface Watched {
  /** The element that the page sees, and the one inside it that takes the focus. */
  host: HTMLElement;
  target: HTMLElement;
  ownsPage: boolean;
  /** The keyboard has gone to something else. */
  lost(): void;
}

/** Controls that a click is done with, unlike a text field or a list. */
const CLICKED = 'button, summary, a, [type="checkbox"], [type="radio"]';

export function watchAttention(
  { host, target, ownsPage, lost }: Watched,
  signal: AbortSignal,
): Attention {
  const attention = {
    get held() {
      const { activeElement } = host.getRootNode() as Document | ShadowRoot;
      if (ownsPage) return activeElement === host || activeElement === document.body;
      // An iframe keeps its active element while the focus is elsewhere.
      return activeElement === host && document.hasFocus();
    },
    take: () => target.focus({ preventScroll: true }),
  };
  // After a click, the space bar is the game's again. A keyboard user keeps their place.
  const giveBack = ({ target: focused }: Event) => {
    const clicked = focused instanceof Element && focused.matches(CLICKED);
    if (clicked && !focused.matches(":focus-visible, .game-buttons *")) attention.take();
  };
  // The focus is nowhere for an instant while it moves, or when its element goes.
  const checkSoon = () => setTimeout(() => attention.held || signal.aborted || lost());
  host.shadowRoot?.addEventListener("focusin", giveBack, { signal });
  if (ownsPage) document.addEventListener("focusin", giveBack, { signal });
  if (ownsPage) document.addEventListener("focusin", checkSoon, { signal });
  else host.addEventListener("focusout", checkSoon, { signal });
  window.addEventListener("blur", () => ownsPage && lost(), { signal });
  return attention;
}
