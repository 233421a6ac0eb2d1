"""The running app makes no outside connection, from the browser or from the server."""

from playwright.sync_api import expect

# Python runs this first in every process of the server. It notes each look-up and connection, and stops it.
WATCH = """
import os, sys
sys.modules["uvloop"] = None  # its sockets would pass unseen
def note(line):
    with open(os.environ["WATCH_LOG"], "a") as log:
        print(line, file=log)
def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        note((event, arguments))
        raise OSError("no connections")
sys.addaudithook(watch)
note("watching")
"""


def test_nothing_leaves_the_machine(serve, page, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    user, log = tmp_path / "user", tmp_path / "watch.log"
    user.mkdir()
    folders = {"HOME": str(user), "XDG_CACHE_HOME": str(user)}
    server = serve(PYTHONPATH=str(tmp_path), WATCH_LOG=str(log), ORT_DISABLE_TELEMETRY=None, **folders)
    requested, complaints = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))

    page.goto(server.url)
    page.locator(".examples button").first.click()
    page.locator(".causes a").first.click()
    for tab in ("知识库", "设置"):
        page.locator(".site-tabs").get_by_text(tab).click()
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("/api/ask").first).to_be_visible(timeout=30_000)
    server.stop()

    assert len(requested) > 10
    assert [url for url in requested if not url.startswith((server.url, "data:"))] == []
    assert [text for text in complaints if "Content Security Policy" in text] == []  # nor did it try
    assert set(log.read_text().splitlines()) == {"watching"}
    assert (
        list(user.rglob("*onnxruntime*")) == []
    )  # its native telemetry, which the watch can't see, never began
