import type { GameEvent } from "./game";

/** Each `PadButton`'s place in the standard layout of the Gamepad API. */
const buttonPlaces = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const triggerPlaces = [6, 7];

interface PadState {
  buttons: boolean[];
  tilts: number[];
}

const before = new Map<number, PadState>();

function stateOf(pad: Gamepad): PadState {
  const axes = [0, 1, 2, 3]
    .map((axis) => pad.axes[axis])
    .concat(triggerPlaces.map((place) => pad.buttons[place]?.value));
  return {
    buttons: buttonPlaces.map((place) => pad.buttons[place]?.pressed ?? false),
    tilts: axes.map((share) => Math.round((share ?? 0) * 32767)),
  };
}

/** What has changed since the last call, as a browser has no events for that. */
export function pollPads(): GameEvent[] {
  const events: GameEvent[] = [];
  const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
  for (const pad of before.keys()) {
    if (!pads[pad]?.connected && before.delete(pad)) events.push({ type: "pad_removed", pad });
  }
  pads.forEach((device, pad) => {
    if (!device?.connected) return;
    const now = stateOf(device);
    const old = before.get(pad);
    now.buttons.forEach((isDown, padButton) => {
      if (isDown !== (old?.buttons[padButton] ?? false))
        events.push({ type: isDown ? "pad_down" : "pad_up", pad, padButton });
    });
    now.tilts.forEach((tilt, axis) => {
      if (tilt !== (old?.tilts[axis] ?? 0)) events.push({ type: "pad_axis", pad, axis, tilt });
    });
    before.set(pad, now);
  });
  return events;
}
