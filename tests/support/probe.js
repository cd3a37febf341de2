// The eyes of the browser tests, which are the same in every engine.

const all = (selector) => [...document.querySelectorAll(selector)];
const tidy = (words) => words.replace(/[ \n]+/g, " ").trim();
const isShown = (node) =>
  node.getClientRects().length && (node.closest("summary") || !node.closest("details:not([open])"));
const nameOf = (control) => tidy(control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent);

function isWithin(node, words) {
  const group = node.parentElement?.closest("fieldset, section, details");
  return group && (tidy(group.textContent).startsWith(words) || isWithin(group, words));
}

function control(path) {
  const [words, groups] = [path.at(-1), path.slice(0, -1)];
  const found = all("button, input, select, summary").filter(
    (each) => isShown(each) && nameOf(each).startsWith(words) && groups.every((group) => isWithin(each, group)),
  );
  return found.find((each) => nameOf(each) === words) ?? found[0];
}

function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function ownFaults() {
  const main = document.querySelector("main");
  const floats = (node) => ["sticky", "fixed"].includes(getComputedStyle(node).position);
  const spills = (node) => node.scrollWidth > node.clientWidth + 1;
  const isSmall = (node) => Math.min(node.offsetWidth, node.offsetHeight) < 38;
  const name = (fault) => (node) => `${fault}: ${tidy(node.textContent) || node.outerHTML}`.slice(0, 200);
  return [
    ...[document.body, main, ...all("nav button, .send, .words")].filter(spills).map(name("too wide")),
    ...all("body *").filter(floats).map(name("floats over the page")),
    ...all("button, input, select, summary").filter(isShown).filter(isSmall).map(name("too small")),
    ...all("img").filter((each) => !each.naturalWidth).map(name("no picture")),
  ];
}

// The page's time passes only when a test says so, and so a slow machine cannot hide a hasty tap.
let now = performance.now();
performance.now = () => now;

const complaints = [];
addEventListener("error", ({ message }) => complaints.push(message));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => complaints.push(violatedDirective));

let aimedAt = null;
let landing = null;
const noteLanding = (event) => (landing = aimedAt?.contains(event.target) && !event.cancelBubble ? "hit" : "missed");
addEventListener("click", noteLanding, true);

window.probe = {
  takeLanding: () => [landing, (landing = null)][0],
  complaints: () => complaints,
  pass: (seconds) => (now += seconds * 1000),
  text: (selector) => tidy(all(selector).map((each) => each.innerText).join(" ")),
  value: (path) => control(path).value,
  has: (key) => all("[data-key]").some((each) => each.dataset.key === key),
  isDrawn: () => all("img").every((each) => each.complete),
  isInView(path) {
    const found = control(path);
    return found.contains(document.elementFromPoint(...middle(found)));
  },
  reach(path) {
    const found = control(path);
    found?.scrollIntoView({ block: "nearest" });
    return found && middle(found);
  },
  aim(path) {
    probe.pass(2);
    aimedAt = control(path);
    return document.fonts.status === "loaded" && probe.reach(path);
  },
  focus: (path) => control(path).focus(),
  enter(path, value) {
    const found = control(path);
    found.value = value;
    for (const kind of ["input", "change"]) found.dispatchEvent(new Event(kind, { bubbles: true }));
  },
  async faults() {
    for (const each of document.getAnimations()) each.finish();
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...ownFaults()];
  },
};
