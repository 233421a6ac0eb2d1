"""Settings as people use it, in Chromium, against a real server with real training."""

import os
import re
import subprocess
import sys
from random import Random

import httpx
import pytest
from playwright.sync_api import expect

from kg_store import inbox, labelled
from kg_store.accounts import Account, add_account
from kg_store.log import read_changesets
from kg_store.starter.load import STARTER
from ner.student import Student
from training.generate import Grammar

PASSWORD = "a long password"
TRAINING = 30 * 60_000  # a limit for a hung job, in milliseconds
MARKUP = '<img src=x onerror="document.title=1">'
expect.set_options(timeout=30_000)


@pytest.fixture
def server(serve):
    return serve()


def press(page, name):
    """Click, and wait for the page that follows."""
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def log_in(page, server, role):
    add_account(server.database(), Account(role, role), PASSWORD)
    page.goto(f"{server.url}/settings")
    page.get_by_label("用户名").fill(role)
    page.get_by_label("密码").fill(PASSWORD)
    press(page, "登录")
    return page


def send(page, question):
    page.locator(".tools").wait_for()
    replies = page.locator(".reply[data-status]")
    before = replies.count()
    page.get_by_label("你的问题").fill(question)
    page.get_by_role("button", name="发送").click()
    expect(replies).to_have_count(before + 1)
    return replies.last


def open_from_queue(page, server, question):
    """Questions are stored a moment after they are answered."""
    for _ in range(100):
        page.goto(f"{server.url}/settings/questions")
        if page.get_by_role("link", name=question).count():
            break
        page.wait_for_timeout(200)
    page.get_by_role("link", name=question).click()


def quick_update(page, server):
    page.goto(f"{server.url}/settings/training")
    press(page, "开始快速更新")
    expect(page.locator("progress[value]")).to_be_visible(timeout=TRAINING)
    assert httpx.post(f"{server.url}/api/ask", json={"question": "玉米螟打什么药"}).json()["recommended"]
    expect(page.locator("progress")).to_have_count(0, timeout=TRAINING)
    return page.locator("#job [data-state]").get_attribute("data-state")


def by_the_student_alone(server, text):
    command = [sys.executable, "-c", "from app.cli import main; main()", "tag", "--model-only"]
    environment = {**os.environ, "NONGWEN_HOME": str(server.home)}
    output = subprocess.run(
        command, input=text, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    return re.findall(r'"mention":"([^"]*)","type":"(\w+)"', output.stdout)


def test_the_learning_loop_from_a_farmers_question_to_a_new_model_and_back(server, new_page):
    coined = {
        name: f"番茄得了{name}怎么治？" for name in ("鬼剃头", "三更倒", "小鬼掐脖", "五更愁", "猫儿舔")
    }
    tagged = Student().tag(list(coined.values()))
    known = {mention.text for found in tagged for mention in found if mention.type == "disease"}
    name, question = next((name, question) for name, question in coined.items() if name not in known)
    farmer = new_page()
    farmer.goto(server.url)
    expect(send(farmer, question)).not_to_have_attribute("data-status", "answered")

    staff = log_in(new_page(), server, "staff")
    open_from_queue(staff, server, question)
    staff.get_by_role("link", name="新建条目").first.click()
    staff.goto(re.sub(r"type=\w+", "type=disease", staff.url))  # whatever the student took it for
    staff.get_by_label("名称", exact=True).fill(name)
    staff.get_by_label("防治").fill("拔掉病株，带出棚外深埋。")
    press(staff, "新建")
    press(staff, "把这个回答发给提问的人")

    farmer.reload()
    expect(farmer.locator(".staff-answer")).to_contain_text("拔掉病株，带出棚外深埋。")
    expect(send(farmer, question)).to_contain_text("拔掉病株，带出棚外深埋。")

    admin = log_in(new_page(1200, 800), server, "admin")
    assert quick_update(admin, server) == "passed", admin.locator("#job").inner_text()
    expect(admin.locator("svg.chart circle").first).to_be_visible()
    expect(admin.locator(".scores")).to_contain_text("病害")
    assert (name, "disease") in by_the_student_alone(server, question)

    press(admin, "回退到上一个版本")
    expect(admin.get_by_role("heading", name="正在用：出厂模型")).to_be_visible()
    assert (name, "disease") not in by_the_student_alone(server, question)


def test_a_candidate_trained_on_spoiled_labels_is_refused(server, page):
    swapped = {"crop": "pesticide", "pesticide": "crop", "disease": "pest", "pest": "disease"}
    with server.database().writing() as connection:
        for sentence in Grammar().sentences(1500, Random(2)):
            spans = [(start, end, swapped.get(type, type)) for start, end, type in sentence.spans]
            labelled.save_correction(connection, "staff", sentence.text, spans)
    assert quick_update(log_in(page, server, "admin"), server) == "refused"
    expect(page.locator(".scores .worse", has_text="总体")).to_be_visible()
    page.goto(f"{server.url}/settings/training")
    expect(page.get_by_role("heading", name="正在用：出厂模型")).to_be_visible()
    expect(page.get_by_role("button", name="启用")).to_have_count(0)
    text = "黄瓜霜霉病能用代森锰锌吗"
    assert by_the_student_alone(server, text) == [(m.text, m.type) for m in Student().tag([text])[0]]


def test_markup_shows_as_text_on_every_page_and_a_refused_form_keeps_its_text(server, page):
    page.goto(re.search(r"http\S+/settings/setup\S+", server.log.read_text())[0])
    for label, text in (("用户名", "站长"), ("新密码", PASSWORD), ("再输一遍", PASSWORD)):
        page.get_by_label(label).fill(text)
    press(page, "创建")
    page.get_by_label("名称").fill("<img src=x>")
    page.get_by_label("县区").fill("<img src=x>")
    page.get_by_role("button", name="保存").click()
    expect(page.get_by_role("alert")).to_contain_text("认不出“<img src=x>”")
    expect(page.get_by_label("名称")).to_have_value("<img src=x>")
    page.get_by_label("县区").fill("")
    press(page, "保存")

    page.get_by_role("link", name="导入导出").click()
    quoted = MARKUP.replace('"', '""')
    table = f'名称,类别,作物,症状,防治\n番茄蓝星斑病,病害,番茄,"{quoted}","{quoted}喷多菌灵500倍液。"\n'
    file = {"name": "<img src=x>.csv", "mimeType": "text/csv", "buffer": table.encode("gb18030")}
    page.get_by_label("文件", exact=True).set_input_files(file)
    page.get_by_role("button", name="预览").click()
    expect(page.locator("#result")).to_contain_text("<img src=x>.csv 第 2 行")
    with server.database().reading() as connection:
        assert read_changesets(connection)[0].author == STARTER
    press(page, "确认导入")

    found = {
        "mention": MARKUP,
        "type": "pest",
        "offset": 0,
        "entity": None,
        "origin": "model",
        "confidence": 0.3,
    }
    asked = inbox.Asked(f"{MARKUP}咋治", "unknown", "scope", None, [found])
    with server.database().writing() as connection:
        imported = read_changesets(connection)[0].id
        inbox.add(connection, [asked])
        labelled.save_correction(connection, "站长", MARKUP, [(0, 4, "pest")])
        labelled.save_corpus(connection, MARKUP, "", 1, 1)
    page.goto(f"{server.url}/settings/knowledge?q=蓝星斑")
    entity = page.locator("a.chip").first.get_attribute("href")
    page.goto(server.url + entity)
    page.get_by_label("新名称").fill("<img src=x>病")
    press(page, "改名")
    fact = page.locator("li", has_text="onerror").get_by_role("link", name="修改").first.get_attribute("href")
    queues = ("", "/questions", f"/question?id={asked.id}", "/names", "/sentences", "/corrections", "/facts")
    others = (
        "/knowledge?q=img",
        "/history",
        f"/change?id={imported}",
        "/training",
        f"/new?type=pest&name={MARKUP}",
    )
    public = entity.removeprefix("/settings")
    for path in (*(f"/settings{path}" for path in (*queues, *others)), entity, fact, public):
        assert page.goto(server.url + path).ok, path
        typed = page.locator("main :is(input, textarea)").evaluate_all(
            "all => all.map(box => box.value).join()"
        )
        assert "<img src=x" in page.locator("main").inner_text() + typed, path
        assert not page.locator("img[src=x]").count(), path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    page.goto(server.url)
    expect(send(page, "<img src=x>病有什么症状")).to_contain_text("<img src=x")
    assert not page.locator("img[src=x]").count()
