// What the workshop's form cannot do by itself. The server draws it, and checks it.
"use strict";

{
  const bench = () => document.getElementById("bench");
  const partNamed = (name) => document.querySelector(`[data-part="${CSS.escape(name)}"]`);
  const isTheForm = (event) => event.detail.requestConfig?.elt.id === "bench";

  // A choice from a menu that adds is sent at once. Keys would otherwise add each thing that they pass on the way.
  document.addEventListener("change", ({ target }) => {
    if (target.matches("#bench select.add") && target.value) bench().requestSubmit();
    if (target.matches("#bench [name$=':joiner']")) {
      for (const word of target.closest(".conditions").querySelectorAll("[data-joiner]")) word.textContent = target.value;
    }
  });
  document.addEventListener("keydown", (event) => {
    if (!event.target.matches("#bench select.add") || event.ctrlKey || event.metaKey || !/^(\w|Arrow.*)$/.test(event.key)) return;
    event.preventDefault();
    event.target.showPicker();
  });

  // While the form is being drawn again it takes no typing, which would be lost.
  document.addEventListener("htmx:beforeSend", (event) => {
    if (isTheForm(event)) document.getElementById("fields").inert = true;
  });
  document.addEventListener("htmx:afterRequest", (event) => {
    if (!isTheForm(event)) return;
    document.getElementById("fields").inert = false;
    for (const menu of document.querySelectorAll("#bench select.add")) menu.value = "";
    const refusal = document.getElementById("refusal");
    refusal ? refusal.focus() : goTo(document.getElementById("draft").dataset.focus);
    htmx.trigger(bench(), "redrawn");
  });

  // A part that is gone hands the focus to the one that held it.
  function goTo(name) {
    while (name && !partNamed(name)) name = name.replace(/(^|[.[])[^.[]*$/, "");
    const part = name && partNamed(name);
    if (!part) return;
    const newest = [...part.querySelectorAll(":scope > .clause")].at(-1) ?? part;
    const controls = [...newest.querySelectorAll("input, textarea, select:not(.add)"), ...newest.querySelectorAll(".add")];
    const control = part.matches(".listing") ? controls.at(-1) : (controls[0] ?? part.parentElement.querySelector(":scope > .add"));
    control?.focus();
  }
  document.addEventListener("click", ({ target }) => goTo(target.dataset.goesTo));

  // Each fault and warning is repeated beside the part that it is about.
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "reading") return;
    for (const old of document.querySelectorAll("#fields .remark")) old.remove();
    for (const remark of target.querySelectorAll("[data-beside]")) {
      const textContent = remark.querySelector("span").textContent;
      const part = partNamed(remark.dataset.beside);
      const copy = Object.assign(document.createElement("p"), { className: `remark ${remark.className}`, textContent });
      part?.insertBefore(copy, part.matches(".as-step, .as-section") ? part.querySelector(".body") : null);
    }
  });

  // A menu that offers one of the pack's own names follows it as it is typed.
  document.addEventListener("input", ({ target }) => {
    if (!target.matches(".entrys-name")) return;
    for (const option of document.querySelectorAll("#fields optgroup option")) {
      if (option.value.toLowerCase() === target.dataset.was.toLowerCase()) option.textContent = target.value;
    }
  });

  // The last keys may not have been sent yet.
  let isUnsent = false;
  document.addEventListener("input", ({ target }) => (isUnsent ||= Boolean(target.closest("#bench"))));
  document.addEventListener("htmx:beforeSend", () => (isUnsent = false));
  addEventListener("pagehide", () => {
    if (isUnsent && bench()) navigator.sendBeacon(document.getElementById("reading").getAttribute("hx-post"), new URLSearchParams(new FormData(bench())));
  });
}
