// The GM's table is drawn afresh after each control. This carries over what was typed, and where the GM was.
"use strict";

const atTheTable = () => Boolean(find("main.table"));
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isBox = (field) => field.type === "checkbox";
const holdsDice = (field) => field.name.endsWith("dice");
const valueOf = (field) => (isBox(field) ? field.checked : field.value);

function drawnValueOf(field) {
  if (field.options) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0]).value;
  return isBox(field) ? field.defaultChecked : field.defaultValue;
}

// What a field is for, which is the same in each drawing. Dice go along when the GM picks another actor or maneuver.
function purposeOf(field) {
  const about = field.id === "dice" ? [] : all("[type=hidden]:is([name=action], [name=who], [name=actor], [name=maneuver])", field.form);
  return JSON.stringify([field.form.id, ...about.map((each) => each.value), field.name, isBox(field) && field.value]);
}

const fields = () => all("main.table form[method=post]:not(.question, .notice) :is(input:not([type=hidden], #force), select)");
const typedFields = () => fields().filter((field) => valueOf(field) !== drawnValueOf(field));
const typedDice = () => typedFields().filter(holdsDice);

function waitingAction() {
  const question = find(".question");
  if (!question) return null;
  const typed = [...all("[data-typed]", question).map((each) => each.dataset.typed), find("#answer")?.value].filter(Boolean);
  return `“${question.dataset.title}”${typed.length ? `, with the dice ${typed.join(", ")}` : ""}`;
}

// The form that began the action in hand. Questions and refusals only carry it on.
let begun = null;
let posting = false;
const carriesOn = (element) => element.matches(".question, .notice");

// Nothing is dropped without asking.
function mayGoOn(element) {
  if (element === document.body || carriesOn(element) || element.id === "setting") return true;
  if (waitingAction()) return confirm(`An action is waiting for an answer: ${waitingAction()}. Drop it?`);
  const underWay = element.querySelector("#undo") && find("[data-under-way]")?.dataset.underWay;
  if (underWay) return confirm(`“${underWay}” is under way. If the turn changes, it is dropped with its dice. Go on?`);
  const dice = typedDice().map((field) => `“${field.value}”`);
  return !(dice.length && element.matches(".ends-turn")) || confirm(`Not rolled yet: ${dice.join(", ")}. End the turn all the same?`);
}

document.addEventListener("htmx:confirm", (event) => {
  if (!atTheTable()) return;
  const { elt, verb } = event.detail;
  if ((posting && elt.id !== "setting") || !mayGoOn(elt)) return event.preventDefault();
  if (verb === "post" && !carriesOn(elt)) begun = elt;
});

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb === "post") {
    posting = true;
    detail.xhr.addEventListener("loadend", () => (posting = false));
  }
});

window.addEventListener("beforeunload", (event) => {
  if (waitingAction() || typedDice().length) event.preventDefault();
});

// The page may have been drawn again between the clicks of a double click, or the strokes of a held key.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("main:is(.table, .phone) :is(button, a)") && !event.target.closest(".repeats")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
document.addEventListener("keydown", (event) => {
  if (atTheTable() && event.repeat && event.key === "Enter") event.preventDefault();
});

// The form that a question came from is only hidden, so it comes back as it was.
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-cancel]")) {
    find("#question").replaceChildren();
    find("#notice").replaceChildren();
    find("#action").focus({ preventScroll: true });
  }
});

// A question may be far from the control that raised it. If it is too long to show whole, its end matters most.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target.id === "question") {
    for (const part of [detail.target, find("#finish")]) part.scrollIntoView({ block: "nearest" });
  }
});

let kept = null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== document.body || !atTheTable()) return;
  const { elt, verb } = detail.requestConfig;
  const done = verb === "post" && detail.xhr.status < 400 ? begun : null;
  const isCatchingUp = elt === document.body || detail.xhr.status >= 400;
  const turnIsOver = done?.matches(".ends-turn");
  const movedOn = turnIsOver || done?.matches("#do, #amending");
  const isUsedUp = (field) => field.form === done || (turnIsOver && field.form.matches("#do, #move"));
  kept = {
    typed: new Map(typedFields().filter((field) => !isUsedUp(field)).map((field) => [purposeOf(field), field])),
    dropped: isCatchingUp ? waitingAction() : null,
    outOfDateTurn: isCatchingUp ? find("main").dataset.turn : null,
    open: all("details[id][open]").map((each) => each.id).filter((id) => !movedOn || id === "move-dice"),
    panes: movedOn ? [] : all("#action, #log").map((pane) => [pane.id, pane.scrollTop]),
    height: scrollY,
    movedOn,
    next: nextToRead(done, elt),
  };
  // Odds that are still on their way would be for the page that has gone.
  if (find("#setting")) htmx.trigger("#setting", "htmx:abort");
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target !== document.body || !atTheTable()) return;
  // It is reached from another page, however far down that was.
  if (!kept) return scrollTo(0, 0);
  for (const id of kept.open) document.getElementById(id)?.setAttribute("open", "");
  // Dice do not pass to the next combatant when the turn is ended elsewhere.
  const turnHasPassed = kept.outOfDateTurn && kept.outOfDateTurn !== find("main").dataset.turn;
  kept.changed = putBack(kept.typed, fields().filter((field) => !(turnHasPassed && holdsDice(field))));
  for (const [id, top] of kept.panes) document.getElementById(id)?.scrollTo(0, top);
  // A page that has grown shorter would be pulled up.
  if (kept.height && !kept.movedOn) find("main").style.minHeight = `${kept.height + innerHeight - find("main").offsetTop}px`;
  scrollTo(0, kept.height);
  if (kept.next) find(kept.next)?.scrollIntoView({ block: "nearest" });
  const dice = [...kept.typed.values()].filter(holdsDice).map((field) => `“${field.value}”`);
  tellOfLosses([kept.dropped, ...dice].filter(Boolean));
});

// The odds follow an option that was put back. The new page listens only once it has settled.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target !== document.body || !kept) return;
  kept.changed.find((field) => field.closest("#setting"))?.dispatchEvent(new Event("input", { bubbles: true }));
  // So does what there is to declare.
  kept.changed.find((field) => field.matches("#declare [name=who]"))?.dispatchEvent(new Event("change"));
  kept = null;
});

// The page moves only to show what a roll came to, the form that Amend opens, or who is next after a button that has gone.
function nextToRead(done, sender) {
  if (sender.id === "amend") return "#amending";
  if (done?.matches("#action .ends-turn")) return ".aim";
  return done?.matches("#do, #amending") || sender.matches(".question") ? ".just-now" : null;
}

// Gives the fields that it changed. What has no field to go to is left in `typed`.
function putBack(typed, into) {
  const changed = [];
  for (const field of into) {
    const old = typed.get(purposeOf(field));
    typed.delete(purposeOf(field));
    if (old && valueOf(old) !== valueOf(field)) {
      field[isBox(field) ? "checked" : "value"] = valueOf(old);
      changed.push(field);
    }
  }
  return changed;
}

function tellOfLosses(losses) {
  if (losses.length && find("#loss")) {
    const notice = find("#loss").content.cloneNode(true);
    notice.querySelector("p").append(`${losses.join("; ")}.`);
    find("#notice").append(notice);
  }
}
