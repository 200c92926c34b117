// Keeps the address bar at a link to what is on screen, with a step in the history for each screen and seed.

import type { GameState, Send } from "./game";

const scheme = "marbles://";

/** What is kept with each step of the history. */
interface Step {
  /** Counted from the first that the game made. */
  number: number;
  place: string;
  placeBefore?: string;
}

export function linkInAddress(): string {
  return location.hash ? scheme + location.hash.slice(1) : "";
}

export class AddressBar {
  private shown = "";
  private number = 0;
  private latest?: GameState;
  /** What was on screen when the page itself asked the browser to move, until it has. */
  private movingFor?: GameState;
  /** The browser has moved, and the game is yet to say what it has made of that. */
  private hasMoved = true;

  /** `pause` returns whether there was a run to pause. */
  constructor(send: Send, pause: () => boolean) {
    addEventListener("popstate", () => {
      const step = history.state as Step | null;
      const { movingFor } = this;
      if (movingFor) {
        this.movingFor = undefined;
        this.hasMoved = true;
        this.follow(movingFor);
      } else if (step && step.number !== this.number && pause()) {
        // A thumb that steers near a phone's edge is easily taken for the swipe that goes back.
        this.go(this.number - step.number);
      } else {
        this.hasMoved = true;
        send({ type: "link", text: linkInAddress() || scheme + "title" });
      }
    });
  }

  follow(state: GameState): void {
    this.latest = state;
    const wanted = state.place + state.link + String(state.isDriving);
    if (this.movingFor || (!this.hasMoved && this.shown === wanted)) return;
    try {
      this.record(state);
    } catch (error) {
      // Safari refuses for a while after many changes, and a later frame tries again.
      if (error instanceof DOMException && error.name === "SecurityError") return;
      throw error;
    }
    this.shown = wanted;
    this.hasMoved = false;
  }

  private record({ link, place, isDriving }: GameState): void {
    // An address that the player has opened has no step yet.
    const step = (history.state as Step | null) ?? { number: this.shown ? this.number + 1 : 0, place };
    // A dialog keeps the address that it has opened over, which may be a link that is being loaded.
    const address = link ? "#" + link.slice(scheme.length) : location.href;
    const isNewPlace = !this.hasMoved && step.place !== place;
    this.number = step.number;
    if (isNewPlace && step.placeBefore === place) {
      this.go(-1);
    } else if ((isNewPlace && step.place !== "") || (isDriving && step.number === 0)) {
      // A run needs a step before it, or going back would leave the site.
      history.pushState({ number: step.number + 1, place, placeBefore: step.place } satisfies Step, "", address);
      ++this.number;
    } else {
      history.replaceState({ ...step, place }, "", address);
    }
  }

  private go(steps: number): void {
    this.movingFor = this.latest;
    history.go(steps);
  }
}
