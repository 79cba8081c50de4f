// A seat's page is drawn afresh whenever the fight changes. This keeps what the player was in the middle of.
"use strict";

const onAPhone = () => Boolean(find("main.phone[data-follow]"));
const placeOf = (field) => `${field.form.getAttribute("id")} ${field.name}`;
const phoneFields = () => all("main.phone form[id] :is(input:not([type=hidden]), select)");

let sending = false;
let inHand = null;

// One request at a time, so that a second tap does nothing.
document.addEventListener("htmx:confirm", (event) => {
  if (onAPhone() && sending) event.preventDefault();
});
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (onAPhone() && detail.requestConfig.verb === "post") {
    sending = true;
    detail.xhr.addEventListener("loadend", () => (sending = false));
  }
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== document.body || !onAPhone()) return;
  const { elt, verb } = detail.requestConfig;
  const isCatchingUp = elt === document.body;
  const typed = isCatchingUp ? phoneFields().filter((field) => valueOf(field) !== drawnValueOf(field)) : [];
  inHand = {
    typed: new Map(typed.map((field) => [placeOf(field), field])),
    open: isCatchingUp ? all("details[id][open]").map((each) => each.id) : [],
    height: verb === "post" ? 0 : scrollY,
    wanted: find("main").dataset.wanted,
    isCatchingUp,
  };
  if (find("#options")) htmx.trigger("#options", "htmx:abort");
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target !== document.body || !inHand) return;
  const { typed, open, height, wanted, isCatchingUp } = inHand;
  inHand = null;
  if (!onAPhone()) return scrollTo(0, 0);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  for (const field of phoneFields()) {
    const old = typed.get(placeOf(field));
    if (old) field[isBox(field) ? "checked" : "value"] = valueOf(old);
  }
  const isWanted = isCatchingUp && ![wanted, ""].includes(find("main").dataset.wanted);
  scrollTo(0, isWanted ? 0 : height);
  if (isWanted) navigator.vibrate?.(200);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-show]")) find(target.dataset.show).scrollIntoView({ block: "end", behavior: "smooth" });
});
