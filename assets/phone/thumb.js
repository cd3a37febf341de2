// A tap that was aimed at the page as it was must not reach what has just appeared or moved there.

const SETTLING_MS = 600;
const READING_MS = 1500;
const NUDGE_PX = 8;

const deafUntil = new Map();
let touchedAt = 0;

const controls = () => [...document.querySelectorAll("main [data-key]")];
const isShown = (control) => control.matches("summary") || !control.closest("details:not([open])");

function places() {
  const shown = controls().filter(isShown);
  return new Map(shown.map((control) => [control.dataset.key, control.getBoundingClientRect()]));
}

function deafenWhatMoved(before) {
  const now = performance.now();
  for (const [key, until] of deafUntil) if (until < Math.min(now, touchedAt)) deafUntil.delete(key);
  for (const control of controls().filter(isShown)) {
    const [was, is] = [before.get(control.dataset.key), control.getBoundingClientRect()];
    if (was && Math.hypot(was.x - is.x, was.y - is.y) < NUDGE_PX) continue;
    const wait = !was && control.matches(".final") ? READING_MS : SETTLING_MS;
    deafen(control, now + wait);
    if (control.matches(".send")) control.animate({ opacity: [0.35, 0.6, 1], offset: [0, 0.9] }, wait);
  }
}

function deafen({ dataset: { key } }, until) {
  deafUntil.set(key, Math.max(until, deafUntil.get(key) ?? 0));
}

// Every change to the page goes through here.
export function mindingTheThumb(change) {
  const before = places();
  change();
  deafenWhatMoved(before);
}

function onClick(event) {
  const control = event.target.closest("main [data-key]");
  // A key press has no place on the glass, so nothing can slide under it.
  const isTap = event.detail > 0;
  if (control && isTap && touchedAt < (deafUntil.get(control.dataset.key) ?? 0)) {
    event.preventDefault();
    event.stopPropagation();
    // A drumming thumb has to stop before it can send anything.
    if (control.matches(".send")) deafen(control, performance.now() + SETTLING_MS);
  } else if (control?.matches("summary")) {
    event.preventDefault();
    mindingTheThumb(() => control.parentElement.toggleAttribute("open"));
  }
}

addEventListener("pointerdown", () => (touchedAt = performance.now()), true);
addEventListener("click", onClick, true);
