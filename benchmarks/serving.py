"""A running server, through the API and through the chat in Chromium. All traffic stays on loopback."""

import asyncio
import json
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.answering import TIMED, WARM_UP
from benchmarks.common import NONGWEN, Bench, Row, station

CONNECTIONS, VISITORS, SECONDS_BETWEEN = 16, 50, 2.0
_CLICK_AND_WAIT = """button => new Promise(resolve => {
    const count = () => document.querySelectorAll(".reply[data-status]").length;
    const before = count(), start = performance.now();
    const done = () => resolve(performance.now() - start);
    const check = () => requestAnimationFrame(count() > before ? done : check);
    button.click();
    check();
})"""


@contextmanager
def server(home: Path, workers: int) -> Iterator[tuple[int, int]]:
    """Its port and process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [NONGWEN, "serve", "--port", str(port), "--workers", str(workers)]
    with (
        (home / "server.log").open("w") as log,
        subprocess.Popen(command, env=station(home), stdout=log, stderr=log) as process,
    ):
        try:
            while (home / "server.log").read_text().count('"ready"') < workers and process.poll() is None:
                time.sleep(0.2)
            time.sleep(1)
            yield port, process.pid
        finally:
            process.terminate()


async def _post_all(port: int, questions: list[str]) -> None:
    """Plain sockets: the client shares the cores with the server, and httpx would take more than it does."""
    waiting = iter(questions)

    async def connection() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for question in waiting:
            body = json.dumps({"question": question}).encode()
            head = "POST /api/ask HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            assert headers.startswith(b"http/1.1 200")
            await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        writer.close()

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))


def rows(bench: Bench) -> Iterator[Row]:
    for workers in (1, 2):
        with server(bench.home, workers) as (port, pid):
            asyncio.run(_post_all(port, bench.questions[-WARM_UP * workers :]))
            start = time.perf_counter()
            asyncio.run(_post_all(port, bench.questions[:TIMED]))
            rate = TIMED / (time.perf_counter() - start)
            target = "12 times BERT's passes" if workers == 1 else ""
            yield (
                f"`/api/ask`, {workers} worker(s)",
                target,
                f"{rate * bench.bert:.1f} times ({rate:.0f} a second)",
            )
            if workers == 1:
                yield _in_the_browser(port, bench.questions[TIMED:])
                peak = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]
                yield "The server's peak memory after all that", "under 400 MB", f"{int(peak) / 1024:.0f} MB"


def _in_the_browser(port: int, questions: list[str]) -> Row:
    url = f"http://127.0.0.1:{port}"
    done = threading.Event()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(url)
        with page.expect_request(lambda request: questions[0] in (request.post_data or "")) as sent:
            _send(page, questions[0])
        request = sent.value

        def visitor(number: int) -> None:
            """Another visitor makes the very call that the page makes."""
            with httpx.Client(trust_env=False, verify=False) as client:
                done.wait(number * SECONDS_BETWEEN / VISITORS)
                for question in questions[100 + number :: VISITORS]:
                    body = (request.post_data or "").replace(questions[0], json.dumps(question)[1:-1])
                    client.post(request.url, content=body, headers=request.headers).raise_for_status()
                    if done.wait(SECONDS_BETWEEN):
                        return

        others = [threading.Thread(target=visitor, args=(number,)) for number in range(VISITORS)]
        for other in others:
            other.start()
        time.sleep(SECONDS_BETWEEN)
        times = [_send(page, question) for question in questions[1:31]]
        done.set()
        for other in others:
            other.join()
    return (
        "A reply in the browser, with 50 others chatting",
        "300 ms",
        f"median {median(times):.0f} ms, worst {max(times):.0f} ms",
    )


def _send(page: Page, question: str) -> float:
    """Milliseconds from the click to the reply being on the page, by the page's own clock."""
    page.locator(".tools").wait_for()
    page.get_by_label("你的问题").fill(question)
    return page.get_by_role("button", name="发送").evaluate(_CLICK_AND_WAIT)
