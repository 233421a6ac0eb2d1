import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event, select

from app.config import Config
from app.runtime import DATABASE_FILE
from app.server import create_app
from kg_store.inbox import questions


@pytest.fixture(scope="module")
def client(new_home):
    with TestClient(create_app(Config(home=new_home(), max_upload_mb=2))) as client:
        yield client


def post(client, question, **more):
    response = client.post("/api/ask", json={"question": question, **more})
    assert response.status_code == 200
    return response.json()


def stored_texts(client):
    client.app.state.desk.recorder.flush()
    with client.app.state.assistant.kb.store.database.reading() as connection:
        return connection.scalars(select(questions.c.text)).all()


def test_a_reply_is_the_assistants(client, ask):
    reply = post(client, "西红柿早疫病怎么治", today="2027-04-10")
    expected = ask("西红柿早疫病怎么治")
    assert reply["status"] == "answered"
    assert (reply["text"], reply["recommended"]) == (expected.text, expected.recommended)
    assert reply["mentions"][-1]["entity"] == "disease:番茄早疫病"


def test_the_caller_holds_the_context(client):
    first = post(client, "玉米螟是什么样")
    assert "玉米螟" in post(client, "那怎么治", context=first["context"])["text"]
    assert "玉米螟" not in post(client, "那怎么治")["text"]


@pytest.mark.parametrize(
    "question", ["", " ", "病" * 100_000, "🌽🐛", "<script>alert(1)</script>", "\0"], ids=len
)
def test_odd_questions_get_a_short_reply(client, question):
    reply = post(client, question)
    assert reply["status"] != "answered"
    assert 0 < len(reply["text"]) < 200
    assert all(0 < len(text) <= 500 for text in stored_texts(client))


def test_questions_are_stored_without_phone_numbers(client):
    post(client, "小麦锈病怎么治 13800138000")
    assert "小麦锈病怎么治 ***********" in stored_texts(client)


def test_tag_gives_offsets_into_the_text_as_sent(client):
    mentions = client.post("/api/tag", json={"text": "🌽防治玉米螟"}).json()
    assert [(m["mention"], m["offset"], m["entity"]) for m in mentions] == [("玉米螟", 3, "pest:玉米螟")]
    long = client.post("/api/tag", json={"text": "防治玉米螟。" * 200}).json()
    assert [m["offset"] for m in long] == list(range(2, 1200, 6))
    assert client.post("/api/tag", json={"text": "病" * 20_001}).status_code == 422


def test_entities_are_found_by_alias_and_read_by_id(client):
    first = client.get("/api/entities", params={"q": "西红柿"}).json()[0]
    assert (first["id"], first["name"]) == ("crop:番茄", "番茄")
    assert "disease:番茄早疫病" in [found["id"] for found in client.get("/api/entities?q=早疫").json()]
    entity = client.get("/api/entities/disease:番茄早疫病").json()
    assert ("作物", "crop:番茄") in [(fact["predicate"], fact["object"]) for fact in entity["facts"]]
    assert "西红柿" in client.get("/api/entities/crop:番茄").json()["aliases"]
    assert client.get("/api/entities/crop:没有的").status_code == 404


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b'{"question": "' + b"a" * 2**20 + b'"}', 413),
        (b'{"question": "a", "context": ' + b"[" * 50_000 + b"]" * 50_000 + b"}", 400),
        (b'{"question": "\\ud800"}', 400),
        ('{"question": "玉米"}'.encode("gbk"), 400),
        (b'{"question": 5}', 422),
        (b'{"question": "a", "today": "2027-02-30"}', 422),
    ],
    ids=["large", "deep", "surrogate", "gbk", "number", "date"],
)
def test_bad_bodies_are_refused_briefly(client, body, status):
    response = client.post("/api/ask", content=body, headers={"content-type": "application/json"})
    assert response.status_code == status
    assert response.json()["detail"]
    assert len(response.text) < 400


def test_a_body_without_a_stated_length_is_measured(client):
    assert client.post("/api/ask", content=iter([b" " * 2**19] * 3)).status_code == 413


def test_uploads_have_their_own_limit(client):
    assert client.post("/settings/nowhere", content=b"x" * (2**20 + 1)).status_code != 413
    assert "最多 2 MB" in client.post("/settings/nowhere", content=b"x" * (2**21 + 1)).text


def test_failures_are_pages_for_people_and_json_for_programs(client):
    page = client.get("/nowhere")
    assert (page.status_code, "没有这个页面" in page.text, "知识库" in page.text) == (404, True, True)
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    assert client.get("/api/ask").status_code == 405


@pytest.mark.parametrize(
    "path", ["upload", "queue/join", "file=app.py", "run/predict", "heartbeat/x", "runs"]
)
def test_gradios_other_routes_are_closed(client, path):
    assert client.get(f"/gradio_api/{path}").status_code == 404
    assert client.post(f"/gradio_api/{path}").status_code == 404


@pytest.mark.parametrize(
    "wrong",
    [{"data": None}, {"data": {"question": "a", "context": {}, "visitor": "me"}}, {"component_id": 10**6}],
)
def test_the_chats_handlers_check_what_they_are_sent(client, wrong):
    chat = next(c["id"] for c in client.get("/config").json()["components"] if c["type"] == "html")
    call = {"component_id": chat, "fn_name": "ask", "session_hash": "s"}
    call["data"] = {"question": "你好", "context": {}, "visitor": "0" * 32}
    assert "农问" in client.post("/gradio_api/component_server/", json=call).json()["html"]
    assert client.post("/gradio_api/component_server/", json=call | wrong).status_code == 422


def test_a_locked_database_holds_up_no_answer_and_loses_no_question(client):
    with closing(sqlite3.connect(client.app.state.config.home / DATABASE_FILE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert post(client, "锁着的时候玉米螟打什么药")["recommended"]
    assert "锁着的时候玉米螟打什么药" in stored_texts(client)


def test_a_full_disk_holds_up_no_answer_and_loses_no_question(client):
    def no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then gives its "disk is full" error

    engine = client.app.state.assistant.kb.store.database.engine
    before = len(stored_texts(client))
    event.listen(engine, "connect", no_more_pages)
    engine.dispose()
    assert all(post(client, "玉米螟打什么药" + "啊" * 400)["recommended"] for _ in range(60))
    assert len(stored_texts(client)) < before + 60
    assert "nongwen_inbox_failures_total 0.0" not in client.get("/metrics").text
    event.remove(engine, "connect", no_more_pages)
    engine.dispose()
    assert len(stored_texts(client)) == before + 60
