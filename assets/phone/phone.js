// Shows the page that the table sends, and sends back the forms on it. It knows no game.

import { openLine } from "./line.js";
import { art, element, picture, section } from "./sections.js";
import { mindingTheThumb } from "./thumb.js";

const MOST_LANGUAGES = 10;

const find = (selector) => document.querySelector(selector);
const drafts = new Map();
let drawn = new Map();
let latest = null;
let receivedAt = 0;
let tab = 0;
let isWaiting = false;
let sent = null;
let code = takeCode();
let token = withStorage((storage) => storage.getItem("token")) ?? "";
let chosenLanguage = withStorage((storage) => storage.getItem("language"));

const line = openLine({
  greeting,
  onMessage,
  onLost() {
    wait(false);
    sent = null;
    document.body.classList.add("offline");
    mindingTheThumb(() => say("#offline", latest?.words.offline));
  },
});

function greeting() {
  const languages = [chosenLanguage, ...navigator.languages].filter(Boolean).slice(0, MOST_LANGUAGES);
  const hello = { type: "hello", token, code, languages };
  code = "";
  return hello;
}

function takeCode() {
  const found = location.hash.slice(1, 20);
  history.replaceState(null, "", location.pathname);
  return found;
}

// A browser may forbid storage. The seat then lasts until the page is closed.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// Setting the same words again would make a screen reader repeat them.
function say(selector, words = "") {
  const node = find(selector);
  if (node.textContent !== words) node.textContent = words;
}

function wait(is) {
  isWaiting = is;
  find("main").setAttribute("aria-busy", is);
}

function reply(form, answers) {
  if (isWaiting) return;
  say("#refusal");
  wait(line.send({ type: "reply", form, answers }));
  sent = isWaiting ? form : null;
}

function forget(form) {
  for (const key of drafts.keys()) if (key.startsWith(`${form}/`)) drafts.delete(key);
}

function onMessage(message) {
  const before = latest;
  if (message.is_last) message.seat ??= before?.seat;
  [latest, receivedAt] = [message, performance.now()];
  if (message.token && message.token !== token) {
    token = message.token;
    withStorage((storage) => storage.setItem("token", token));
  }
  const hasMovedOn = message.page.heading !== before?.page.heading && message.language === before?.language;
  const hasNews = asksMore(message.page, before?.page);
  const isAnswer = message.heard !== before?.heard;
  if (isAnswer || message.refusal !== before.refusal) say("#refusal", message.refusal);
  else if (message.page.prompt !== before.page.prompt) say("#refusal");
  if (isAnswer || message.heard === 1) wait(false);
  const wasAccepted = isAnswer && sent !== null && !message.refusal;
  if (wasAccepted) forget(sent);
  if (isAnswer) sent = null;
  if (hasMovedOn) {
    drafts.clear();
    tab = 0;
  }
  mindingTheThumb(() => {
    document.body.classList.remove("offline");
    say("#offline");
    draw();
    if (isAnswer || hasMovedOn || message.page.prompt !== before.page.prompt) fitHero();
    if (hasMovedOn || wasAccepted || (hasNews && tab === 0)) find("main").scrollTop = 0;
  });
}

// Whether a new question has come to the top of the page, where it might be scrolled out of sight.
function asksMore(page, before) {
  const [now, was] = [page, before].map((each) => each?.tabs?.[0].sections ?? []);
  return Boolean(now[0]?.forms) && !was.some((each) => each.id === now[0].id);
}

function draw() {
  const { page, seat, language, words } = latest;
  const tabs = page.tabs ?? [];
  if (tab >= tabs.length) tab = 0;
  const focused = document.activeElement;
  document.documentElement.lang = language.replace("_", "-");
  document.body.style.setProperty("--seat", seat?.colour ?? "");
  find("#portrait").src = art(seat?.picture ?? "icons/phone");
  find("#hero img").src = art(page.picture);
  find("#hero").hidden = tab > 0;
  find("#purse").hidden = !page.purse;
  find("#points").hidden = !page.score;
  find("#hint").hidden = tab > 0 || !page.hint;
  say("#seat", seat?.name);
  say("#heading", page.heading);
  say("#purse", page.purse);
  say("#points-name", words.score);
  say("#score", page.score);
  say("#warning", page.warning);
  say("#prompt", page.prompt);
  say("#hint", page.hint);
  tick();
  drawTabs(tabs, words.tabs);
  drawSections(tabs[tab]?.sections ?? [], { drafts, words, reply });
  drawLanguages(tab >= tabs.length - 1 && !latest.is_last);
  if (!focused.isConnected) {
    const controls = [...document.querySelectorAll("[data-key]")];
    const same = controls.find((each) => each.dataset.key === focused.dataset.key);
    (same ?? find("#prompt")).focus({ preventScroll: true });
  }
}

// The picture takes up the slack once, and does not grow again, so that small news moves no control.
function fitHero() {
  const { style } = find("#hero");
  style.flex = "";
  style.flex = `0 1 ${find("#hero").offsetHeight}px`;
}

function drawTabs(tabs, name) {
  const nav = find("nav");
  const labels = tabs.map((each) => each.label).join();
  nav.hidden = tabs.length < 2;
  nav.setAttribute("aria-label", name);
  if (nav.dataset.labels !== labels) {
    nav.dataset.labels = labels;
    const button = (each, place) => {
      const turn = () => {
        tab = place;
        draw();
        fitHero();
        find("main").scrollTop = 0;
      };
      const label = element("span", {}, each.label);
      return element("button", { onclick: () => mindingTheThumb(turn) }, picture(each.picture), label);
    };
    nav.replaceChildren(...tabs.map(button));
  }
  [...nav.children].forEach((each, place) => each.setAttribute("aria-current", place === tab));
}

function drawLanguages(isShown) {
  const menu = find("#language select");
  const option = ([value, name]) => element("option", { value, lang: value.replace("_", "-") }, name);
  if (!menu.length) menu.append(...Object.entries(latest.languages).map(option));
  menu.value = latest.language;
  find("#language").hidden = !isShown;
  say("#language span", latest.words.language);
}

// A section that has not changed is left alone, with the thumb or the screen reader that is on it.
function drawSections(sections, context) {
  const holder = find("#sections");
  const wanted = new Map();
  for (const each of sections) {
    const key = JSON.stringify(each);
    wanted.set(key, drawn.get(key) ?? section(each, context));
  }
  for (const [key, node] of drawn) if (!wanted.has(key)) node.remove();
  [...wanted.values()].forEach((node, place) => {
    if (holder.children[place] !== node) holder.insertBefore(node, holder.children[place] ?? null);
  });
  drawn = wanted;
}

function tick() {
  const countdown = latest?.page.countdown;
  find("#countdown").hidden = !countdown;
  if (!countdown) return;
  const gone = countdown.runs ? (performance.now() - receivedAt) / 1000 : 0;
  const left = Math.max(0, Math.ceil(countdown.seconds - gone));
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  say("#countdown", countdown.label.replace("{time}", time));
}

setInterval(tick, 200);
matchMedia("(orientation: portrait)").addEventListener("change", fitHero);
document.fonts.addEventListener("loadingdone", () => mindingTheThumb(fitHero));
find("#refusal").addEventListener("click", () => say("#refusal"));
find("#language select").addEventListener("change", ({ target }) => {
  chosenLanguage = target.value;
  withStorage((storage) => storage.setItem("language", chosenLanguage));
  line.send(greeting());
});
// Scanning a new code with the page already open changes only the address's last part.
addEventListener("hashchange", () => {
  code = takeCode();
  line.connect();
});
