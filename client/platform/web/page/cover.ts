// What covers the game until it runs, and when it cannot.

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export const stage = part("stage");
const cover = part("cover");
const progress = part("progress");

part("reload").addEventListener("click", () => location.reload());

export function showProgress(share: number): void {
  progress.setAttribute("value", share.toFixed(3));
}

export function uncover(): void {
  cover.hidden = true;
  stage.inert = false;
}

export function showTrouble(heading: string, advice: string): void {
  part("heading").textContent = heading;
  part("advice").textContent = advice;
  part("trouble").hidden = cover.hidden = false;
  progress.hidden = stage.inert = true;
}
