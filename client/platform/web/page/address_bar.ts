// Keeps the address bar at a link to what is on screen, with a step in the history for each screen and seed.

import type { GameState, Send } from "./game";

const scheme = "marbles://";

/** What is kept with each step of the history. */
interface Step {
  place: string;
  /** That of the step before, if the game made it. */
  placeBefore?: string;
}

export function linkInAddress(): string {
  return location.hash ? scheme + location.hash.slice(1) : "";
}

export class AddressBar {
  private shown = "";
  private isGoingBack = false;
  /** The browser has moved, and the game is yet to say what it has made of that. */
  private hasMoved = true;

  constructor(send: Send) {
    addEventListener("popstate", () => {
      this.hasMoved = true;
      if (this.isGoingBack) this.isGoingBack = false;
      else send({ type: "link", text: linkInAddress() || scheme + "title" });
    });
  }

  follow({ link, place }: GameState): void {
    if (this.isGoingBack || (!this.hasMoved && this.shown === place + link)) return;
    this.shown = place + link;
    const step = history.state as Step | null;
    // A dialog keeps the address that it has opened over, which may be a link that is being loaded.
    const address = link ? "#" + link.slice(scheme.length) : location.href;
    if (this.hasMoved || !step || step.place === place) {
      history.replaceState({ ...step, place }, "", address);
    } else if (step.placeBefore === place) {
      this.isGoingBack = true;
      history.back();
    } else if (step.place === "") {
      history.replaceState({ ...step, place }, "", address);
    } else {
      history.pushState({ place, placeBefore: step.place } satisfies Step, "", address);
    }
    this.hasMoved = false;
  }
}
