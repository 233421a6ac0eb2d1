// The body of the chat component's `js_on_load`. Gradio provides `element` and `server`.
// The browser holds the conversation: per tab, and through a visit to an entity's page and back.

const KEPT_TURNS = 50;
const find = (selector) => element.querySelector(selector);
const scroller = find(".scroller");
const turns = find(".turns");
const soil = find("dialog.soil");

// A browser may refuse storage. The chat then works until the page is left.
function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`nongwen.${key}`));
  } catch {
    return null;
  }
}

function remember(storage, key, value) {
  try {
    window[storage].setItem(`nongwen.${key}`, JSON.stringify(value));
  } catch {}
  return value;
}

function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const visitor = recall("localStorage", "visitor") || remember("localStorage", "visitor", randomId());
const earlier = recall("sessionStorage", "conversation") || { html: "", context: {} };
let context = earlier.context;
let lastRequest = Promise.resolve();

function save() {
  const done = [...turns.children].filter((turn) => !turn.querySelector(".pending")).slice(-KEPT_TURNS);
  remember("sessionStorage", "conversation", { html: done.map((turn) => turn.outerHTML).join(""), context });
}

// A long reply is read from its top.
function show(turn) {
  if (turn) scroller.scrollTop = turn.offsetTop - 8;
}

function ask(question) {
  if (!question.trim()) return;
  const turn = find("template.waiting").content.firstElementChild.cloneNode(true);
  turn.querySelector(".asked").textContent = question;
  turns.append(turn);
  scroller.classList.add("talking");
  show(turn);
  lastRequest = lastRequest.then(() => answer(turn, question)); // in order, since each needs the last context
}

async function answer(turn, question) {
  const reply = await server.ask({ question, context, visitor }).catch(() => null);
  if (!turn.isConnected) return; // a new conversation has begun meanwhile
  if (!reply?.html) {
    turn.classList.add("failed");
    return;
  }
  context = reply.context;
  turn.insertAdjacentHTML("afterend", reply.html.trim());
  const answered = turn.nextElementSibling;
  turn.remove();
  show(answered);
  save();
}

const actions = {
  retry(button) {
    const turn = button.closest(".turn");
    turn.remove();
    ask(turn.querySelector(".asked").textContent);
  },
  restart() {
    context = {};
    turns.innerHTML = "";
    scroller.classList.remove("talking");
    save();
  },
  async rate(button) {
    const rating = button.closest(".rating");
    const stored = await server.rate({ id: rating.dataset.id, helpful: button.value === "yes" }).catch(() => null);
    if (stored !== true) return;
    for (const each of rating.querySelectorAll("button")) each.setAttribute("aria-pressed", each === button);
    rating.classList.add("rated");
    save();
  },
  dismiss(button) {
    const card = button.closest(".staff-answer");
    remember("localStorage", "read", [card.dataset.key, ...(recall("localStorage", "read") || [])].slice(0, 50));
    card.remove();
  },
  soil: () => soil.showModal(),
  cancel: () => soil.close(),
};

element.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.ask) ask(button.dataset.ask);
  else if (button?.dataset.do) actions[button.dataset.do](button);
});

document.addEventListener("ask", ({ detail }) => ask(detail || ""));

soil.addEventListener("submit", (event) => {
  event.preventDefault();
  const filled = [...soil.querySelectorAll("input")].filter((input) => input.value.trim());
  const hasValue = filled.some((input) => "value" in input.dataset);
  soil.querySelector(".missing").hidden = hasValue;
  if (!hasValue) return;
  soil.close();
  ask("测土结果：" + filled.map(({ dataset, value }) => dataset.before + value.trim() + dataset.after).join("，"));
});

async function showStaffAnswers() {
  const html = await server.answered({ visitor }).catch(() => null);
  if (typeof html !== "string") return;
  const read = recall("localStorage", "read") || [];
  const answers = find(".staff-answers");
  answers.innerHTML = html;
  for (const card of [...answers.children]) if (read.includes(card.dataset.key)) card.remove();
  show(answers.firstElementChild);
}

document.documentElement.lang = "zh-CN";
turns.innerHTML = earlier.html;
scroller.classList.toggle("talking", earlier.html !== "");
requestAnimationFrame(() => show(turns.lastElementChild));
showStaffAnswers();
