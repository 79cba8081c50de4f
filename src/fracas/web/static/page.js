// What HTML cannot do by itself. No rule is here: the server draws everything.
"use strict";

const FOLLOW_EVERY_MS = 1000;
const root = document.documentElement;
const find = (selector) => document.querySelector(selector);

// Chromium 156 crashes when this moves the sheet form with its lists of names. Without it, htmx keeps a part the older way.
delete Element.prototype.moveBefore;

root.dataset.theme = localStorage.getItem("theme") ?? "";

function refresh(page) {
  const values = page.dataset.turn ? { turn: page.dataset.turn } : {};
  return htmx.ajax("GET", location.pathname + location.search, { target: "body", values });
}

// The page follows the save, whoever changes it.
async function follow() {
  const page = find("[data-follow]");
  if (page && !document.hidden) {
    const reply = await fetch(page.dataset.follow).catch(() => null);
    // A seat that has been taken back is told so.
    if (reply?.status === 401 && page.matches(".phone")) return location.reload();
    const stamp = reply?.ok ? await reply.text() : page.dataset.stamp;
    find("#offline").hidden = Boolean(reply?.ok);
    if (stamp !== page.dataset.stamp && page.isConnected && !find(".htmx-request")) {
      await refresh(page).catch(() => null);
    }
  }
  setTimeout(follow, FOLLOW_EVERY_MS);
}
setTimeout(follow, FOLLOW_EVERY_MS);

const clicks = {
  "[data-dismiss]": () => find("#notice").replaceChildren(),

  "[data-theme-switch]"() {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    localStorage.setItem("theme", root.dataset.theme);
  },

  "[data-square]"(square) {
    const board = square.closest("[data-aim]");
    if (board) htmx.ajax("GET", board.dataset.aim, { source: board, target: "body", values: { aim: square.dataset.square } });
    if (find("#squares")) {
      find(".square.picked")?.classList.remove("picked");
      square.classList.add("picked");
      find("#squares").value = square.dataset.square;
    }
  },

  "[data-another]"(button) {
    const last = button.previousElementSibling;
    const row = last.cloneNode(true);
    const path = button.dataset.another;
    for (const control of row.querySelectorAll("[name]")) {
      control.name = path + control.name.slice(path.length).replace(/\d+/, (number) => Number(number) + 1);
      control.value = "";
    }
    last.after(row);
    row.querySelector("[name]").focus();
  },
};

document.addEventListener("click", (event) => {
  for (const [selector, respond] of Object.entries(clicks)) {
    const clicked = event.target.closest(selector);
    if (clicked) respond(clicked);
  }
});

// A preview is of the text as it was, so it cannot be accepted once that has changed.
document.addEventListener("input", ({ target }) => {
  if (/^(pasted|upload|sheet\.)/.test(target.name)) find("#preview")?.replaceChildren();
});

// Enter presses a form's first button. In these that would roll, or add someone, in the middle of typing.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-previewed] input, #do .controls input")) {
    event.preventDefault();
  }
});

// A pane scrolls to whoever is current. While that stays the same, it stays where it was left.
let scrolled = new Map();
const panes = () => [...document.querySelectorAll("[data-centred]")];
const keyOf = (pane) => `${pane.tagName} ${pane.dataset.centred}`;

function centre(pane) {
  const [outer, inner] = [pane, pane.querySelector(".acting, [aria-current]") ?? pane].map((it) => it.getBoundingClientRect());
  pane.scrollBy(inner.x - outer.x + (inner.width - outer.width) / 2, inner.y - outer.y + (inner.height - outer.height) / 2);
}

function scrollPanes() {
  for (const pane of panes()) scrolled.has(keyOf(pane)) ? pane.scrollTo(...scrolled.get(keyOf(pane))) : centre(pane);
}

document.addEventListener("DOMContentLoaded", scrollPanes);
document.addEventListener("htmx:afterSwap", scrollPanes);
document.addEventListener("htmx:beforeSwap", () => {
  scrolled = new Map(panes().map((pane) => [keyOf(pane), [pane.scrollLeft, pane.scrollTop]]));
});

// If what had the focus is gone, Tab goes on from the action. No button takes it, lest one Enter too many press it.
document.addEventListener("htmx:afterSettle", () => {
  if (document.activeElement === document.body) find("#action")?.focus({ preventScroll: true });
});

// An answer that was refused is typed over.
document.addEventListener("htmx:afterRequest", () => find("#answer")?.select());

// A notice goes when the next thing has been done, and no sooner: it may hold the form that is being sent.
// The odds come by themselves, so they take away only a notice of their own.
let complainer = null;
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt } = detail.requestConfig;
  if (detail.target.matches("#notice")) complainer = elt;
  else if (!detail.target.matches("#odds") || complainer === elt) find("#notice").replaceChildren();
});
document.addEventListener("htmx:sendError", () => (find("#offline").hidden = false));
