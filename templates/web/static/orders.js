// The order form. It knows no rule and no order: the server turns clicks into text, and prices it.

const TYPING_PAUSE = 350;
const PIECES = {
  plant: ["[data-market]", ({ plant }) => `plant:${plant}`],
  fuel: ["[data-fuel]", ({ fuel, units, price }) => (units ? `card:${fuel}:${units}:${price}` : `fuel:${fuel}`)],
  city: ["[data-city]", ({ city }) => `city:${city}`],
};

function makePiecesClickable(form) {
  for (const section of form.querySelectorAll("[data-clicks]")) {
    const [selector, click] = PIECES[section.dataset.clicks];
    const alike = {};
    for (const piece of section.querySelectorAll(`svg g${selector}`)) {
      const edit = click(piece.dataset);
      alike[edit] = (alike[edit] ?? 0) + 1;
      piece.dataset.edit = piece.dataset.units ? `${edit}:${alike[edit]}` : edit;
      piece.setAttribute("tabindex", "0");
      piece.setAttribute("role", "button");
    }
  }
}

function mark(form, chosen) {
  for (const piece of form.querySelectorAll("g[data-edit]")) {
    piece.setAttribute("aria-pressed", chosen.includes(piece.dataset.edit));
  }
}

const drawn = new WeakMap();

function redraw(form, html, click) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  for (const part of form.querySelectorAll("[data-part]")) {
    const now = fresh.querySelector(`[data-part="${part.dataset.part}"]`).innerHTML;
    // A limit that is mistyped stays, or the old one would come back unnoticed.
    const same = drawn.get(part) === now && !part.querySelector("select")?.value;
    if (same || (!click.startsWith("plant:") && part.querySelector(":invalid"))) continue;
    const hadFocus = part.contains(focused);
    const typed = hadFocus && focused.matches("input") ? focused.value : null;
    drawn.set(part, now);
    part.innerHTML = now;
    if (!hadFocus) continue;
    const twin = focused.id ? `#${focused.id}` : `[data-edit="${CSS.escape(focused.dataset.edit)}"]`;
    const next = part.querySelector(twin) ?? part.querySelector("button");
    next?.focus({ preventScroll: true });
    if (typed !== null && next?.matches("input")) {
      next.value = typed;
      next.setSelectionRange(typed.length, typed.length);
    }
  }
}

function start(form) {
  const text = form.elements.text;
  const draft = `draft ${form.dataset.drawnFor}`;
  let offline = false;
  let queue = Promise.resolve();
  let pending = 0;
  let typing = null;

  async function exchange(click) {
    const sent = text.value;
    const body = new URLSearchParams({ ticket: form.elements.ticket.value, text: sent, click });
    const response = await fetch(form.dataset.draft, { method: "POST", body });
    if (!response.ok) throw new Error(response.statusText);
    const answer = await response.json();
    if (text.value !== sent) return exchange(click); // nothing typed meanwhile may be lost
    if (click) sessionStorage[draft] = text.value = answer.text;
    mark(form, answer.chosen);
    // Controls that are drawn anew under a finger would swallow its click.
    if (pending === 1) redraw(form, answer.html, click);
  }

  function showOffline(failed) {
    offline = failed;
    for (const note of form.querySelectorAll(".offline")) note.hidden = !failed;
  }

  function ask(click = "") {
    pending += 1;
    form.ariaBusy = "true";
    queue = queue
      .then(() => exchange(click))
      .then(() => showOffline(false), () => showOffline(true))
      .then(() => (form.ariaBusy = String((pending -= 1) > 0)));
  }

  function finishTyping() {
    if (!typing) return;
    const { timer, click } = typing;
    clearTimeout(timer);
    typing = null;
    ask(click);
  }

  const limitIn = (field) => `limit:${field.dataset.limit}:${field.value.trim()}`;

  form.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-edit], [data-step]");
    if (!control) return;
    finishTyping();
    if (control.dataset.edit) return ask(control.dataset.edit);
    const field = control.parentElement.querySelector("input");
    field.value = Math.max(1, (parseInt(field.value, 10) || 0) + Number(control.dataset.step));
    ask(limitIn(field));
  });
  form.addEventListener("input", ({ target }) => {
    if (typing?.target !== target.id) finishTyping();
    if (target.dataset.pick) return target.value && ask(`${target.dataset.pick}:${target.value}`);
    sessionStorage[draft] = text.value;
    clearTimeout(typing?.timer);
    const click = target !== text && target.value && target.validity.valid ? limitIn(target) : "";
    typing = { target: target.id, click, timer: setTimeout(finishTyping, TYPING_PAUSE) };
  });
  form.addEventListener("keydown", (event) => {
    const piece = event.target.matches("g[data-edit]") && ["Enter", " "].includes(event.key);
    if (!piece && !(event.target.matches("input") && event.key === "Enter")) return;
    event.preventDefault();
    finishTyping();
    if (piece) ask(event.target.dataset.edit);
  });
  // A click that is still on its way belongs to what is sent.
  form.addEventListener("submit", (event) => {
    finishTyping();
    if (!pending) return sessionStorage.removeItem(draft);
    event.preventDefault();
    queue.then(() => !offline && form.requestSubmit(event.submitter));
  });

  makePiecesClickable(form);
  mark(form, JSON.parse(form.dataset.chosen));
  // Not the browser's own restoring, which would carry a text over to another question.
  text.value = sessionStorage[draft] ?? text.value;
  if (text.value !== text.defaultValue) ask();
  // A tab that comes back into sight learns whether it is out of date.
  document.addEventListener("visibilitychange", () => document.hidden || ask());
}

const form = document.querySelector(".order-form");
if (form) start(form);
