// Search as you type, suggestions in the name boxes, and the print button. The pages also work without it.
const PAUSE_MS = 120;

// Calls `update(text, signal)` when typing pauses, and abandons the call before.
function whileTyping(input, update, failed = () => {}) {
  let timer, running;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    running?.abort();
    const { signal } = (running = new AbortController());
    timer = setTimeout(() => update(input.value.trim(), signal).catch(() => signal.aborted || failed()), PAUSE_MS);
  });
}

async function get(path, query, signal) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { signal });
  if (!response.ok) throw new Error(response.statusText);
  return response;
}

const results = document.getElementById("results");
if (results) {
  whileTyping(
    document.querySelector(".finder input"),
    async (q, signal) => {
      results.innerHTML = await (await get("/entities/results", { q }, signal)).text(); // escaped by the server
      history.replaceState(null, "", q ? `?${new URLSearchParams({ q })}` : location.pathname);
    },
    () => (results.textContent = "没搜成：网络不通，或者搜得太频繁。请稍后再点“搜索”。"),
  );
}

for (const input of document.querySelectorAll("[data-suggest]")) {
  whileTyping(input, async (q, signal) => {
    const entities = await (await get("/api/entities", { q, limit: 8 }, signal)).json();
    // A browser lists only the options that hold what was typed, which a name found by pinyin does not.
    input.list.replaceChildren(...entities.map(({ name }) => new Option(name.includes(q) ? "" : q, name)));
  });
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());
