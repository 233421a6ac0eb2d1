// Forms are sent in the background, so that a refusal shows beside what was typed and nothing is lost.

const parse = (html) => new DOMParser().parseFromString(html, "text/html");

function complain(form, message, stale) {
  const alert = Object.assign(document.createElement("p"), { className: "notice error lines wide", textContent: message });
  alert.setAttribute("role", "alert");
  if (stale) alert.append(Object.assign(document.createElement("a"), { href: location.href, target: "_blank", textContent: "另开一页看最新内容" }));
  form.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

async function send(form, submitter) {
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const response = await fetch(action, { method: "POST", body: new FormData(form, submitter), headers: { Accept: "application/json" } });
  if (response.ok && response.headers.get("content-type") === "application/json") {
    location.assign((await response.json()).location);
    return;
  }
  const page = parse(await response.text());
  if (response.ok) document.getElementById("result").replaceWith(page.getElementById("result"));
  else complain(form, page.querySelector("[role=alert]")?.textContent ?? `没能完成（${response.status}）。`, response.status === 409);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.ask && !confirm(form.dataset.ask))) return;
  form.querySelector("[role=alert]")?.remove();
  form.ariaBusy = "true";
  await send(form, event.submitter).catch(() => complain(form, "连不上服务器，请稍后再试。"));
  form.ariaBusy = null;
});

// A sentence's list of names always ends in an empty row, which a selection in the sentence fills.
function keepAnEmptyRow(form) {
  const last = [...form.querySelectorAll(".span")].pop();
  if (!last?.firstElementChild.value) return;
  last.after(last.cloneNode(true));
  last.nextElementSibling.firstElementChild.value = "";
}

document.addEventListener("pointerup", () => {
  const selection = getSelection();
  const sentence = selection.anchorNode?.parentElement?.closest(".sentence");
  const name = selection.toString().trim();
  if (!sentence || !name || !sentence.textContent.includes(name)) return;
  const inputs = [...sentence.closest("form").querySelectorAll(".span input")];
  if (inputs.some((input) => input.value === name)) return;
  inputs.at(-1).value = name;
  keepAnEmptyRow(sentence.closest("form"));
});

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form) return;
  keepAnEmptyRow(form);
  if (target.name !== "skip_errors") form.querySelector("#result")?.replaceChildren(); // a preview of something else
  if (target.matches("[data-all]")) for (const box of form.querySelectorAll("[type=checkbox]")) box.checked = target.checked;
  if (form.estimate) form.estimate.value = form.teacher.selectedOptions[0].dataset[form.budget.value];
});

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("zh-CN", { dateStyle: "short", timeStyle: "short" });
  }
}

async function followJob() {
  while (document.querySelector("#job[data-live]")) {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const html = await fetch(location.href).then((response) => response.text(), () => "");
    const fresh = parse(html).getElementById("job");
    if (fresh) document.getElementById("job").replaceWith(fresh);
    showLocalTimes();
    if (!document.querySelector("#job[data-live]")) document.querySelector("[role=status]")?.remove();
  }
}

showLocalTimes();
followJob();
