// The practice mailbox: watches for new mail, and makes replying quick.

const PATIENCE = 8000;
const mailer = document.querySelector(".mailer");
const reply = document.querySelector("#text");
const frame = document.querySelector("iframe");
const waiting = "waiting" in mailer.dataset;

async function watch() {
  const impatient = performance.now() > PATIENCE;
  const { count } = await fetch(mailer.dataset.countAt).then((answer) => answer.json()).catch(() => ({}));
  if (count > Number(mailer.dataset.count)) {
    const typed = [...document.querySelectorAll("textarea")].some((field) => field.value);
    if (typed || (!waiting && location.search.includes("mail="))) document.querySelector("#arrived").hidden = false;
    else location.replace(mailer.dataset.latest);
    return;
  }
  if (waiting && impatient) {
    document.querySelector("#waiting").hidden = true;
    document.querySelector("#silence").hidden = false;
    document.querySelector(".answered")?.classList.remove("answered");
  }
  setTimeout(watch, waiting && !impatient ? 150 : 2000);
}

function adopt(mail) {
  const fit = () => (frame.style.height = `${mail.documentElement.offsetHeight}px`);
  new ResizeObserver(fit).observe(mail.documentElement);
  for (const example of mail.querySelectorAll("code")) {
    example.style.cursor = "pointer";
    example.onclick = () => {
      const order = example.textContent;
      reply.value = `${reply.value.trimEnd()}\n${order}\n`.trimStart();
      reply.focus({ preventScroll: true });
    };
  }
}

if (frame) {
  frame.addEventListener("load", () => adopt(frame.contentDocument));
  const mail = frame.contentDocument;
  if (mail.readyState === "complete" && mail.URL !== "about:blank") adopt(mail);
}
reply?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) reply.form.requestSubmit();
});
watch();
