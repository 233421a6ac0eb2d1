import json
import os
import re
import socket
import subprocess
import sys
from ipaddress import ip_address
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
from sqlalchemy import func, select

from app.web.addresses import site_urls
from kg_store.inbox import questions


def ask(server, question="玉米螟打什么药", address=None):
    """On a connection of its own, which any worker may take."""
    headers = {"X-Forwarded-For": address} if address else {}
    return httpx.post(f"{server.url}/api/ask", json={"question": question}, headers=headers, trust_env=False)


@pytest.fixture
def refusal(pytestconfig, tmp_path):
    def refusal(*options, **environment):
        run = subprocess.run(
            [sys.executable, pytestconfig.rootpath / "app.py", *options],
            env={**os.environ, "NONGWEN_HOME": str(tmp_path), **environment},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert run.returncode == 1
        [line] = run.stderr.splitlines()
        return line

    return refusal


def test_a_taken_port_gets_one_line(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"端口 {port} 已被占用" in refusal("--port", str(port))


def test_an_unwritable_folder_gets_one_line(refusal, tmp_path):
    (tmp_path / "file").touch()
    assert "NONGWEN_HOME" in refusal("--port", "0", NONGWEN_HOME=str(tmp_path / "file" / "home"))


def test_a_bad_setting_gets_one_line(refusal):
    assert "NONGWEN_RATE_LIMIT" in refusal(NONGWEN_RATE_LIMIT="many")


def test_the_local_network_comes_before_bridges_and_loopback(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[ifaddr.IP(address, 24, "net")]) for address in own]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert site_urls("0.0.0.0", 80) == [
        "http://192.168.1.20:80",
        "http://172.17.0.1:80",
        "http://127.0.0.1:80",
    ]
    assert site_urls("::1", 80) == ["http://[::1]:80"]


def test_lan_prints_a_qr_code_and_the_first_admins_link(serve):
    server = serve("--lan")
    output = server.log.read_text()
    assert "█" in output
    host, path = re.search(r"http://([\d.]+):\d+(/settings/setup\S+)", output).groups()
    assert not ip_address(host).is_unspecified
    assert httpx.get(server.url + path, trust_env=False).status_code == 200


def test_each_address_behind_a_trusted_proxy_has_its_own_allowance(serve):
    server = serve(NONGWEN_RATE_LIMIT="3")
    assert [ask(server, address="203.0.113.1").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert (
        ask(server, address="203.0.113.9, 203.0.113.1").headers["retry-after"] == "60"
    )  # the proxy's word counts
    assert ask(server, address="203.0.113.2").status_code == 200
    assert [ask(server).status_code for _ in range(4)] == [200] * 4


def test_two_workers_count_log_and_store_every_question_without_leaking_it(serve):
    server = serve("--workers", "2")
    for _ in range(30):
        assert ask(server, "老王家的玉米螟打什么药").json()["status"] == "answered"
    httpx.get(f"{server.url}/api/entities?q=laowang", trust_env=False)
    metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
    assert 'nongwen_answers_total{channel="api",status="answered"} 30.0' in metrics
    server.stop()
    output = server.log.read_text()
    events = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    assert [event["status"] for event in events if event["event"] == "answer"] == ["answered"] * 30
    assert not re.search("老王|玉米|laowang", output + metrics)
    with server.database().reading() as connection:
        assert connection.scalar(select(func.count()).select_from(questions)) == 30
