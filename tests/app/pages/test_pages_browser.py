import io
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from app.config import Config
from app.runtime import open_store
from kg_store.soil import findings
from ner.soil.extraction import extract
from ner.student import Student

MARKUP = '</title></textarea>"><img id=injected src=/x>'
PEST, CROP, DRUG = (f"{type}:标记{MARKUP}{type}" for type in ("pest", "crop", "pesticide"))


@pytest.fixture(scope="module")
def site(new_home, serve_for_file, add):

    home = new_home()
    store = open_store(Config(home=home))
    marked = {"text": MARKUP, "qualifier": MARKUP, "source": MARKUP}
    add(
        store,
        PEST,
        CROP,
        DRUG,
        "disease:长文病",
        (PEST, "别名", {"text": f"又名{MARKUP}"}),
        (PEST, "防治", marked),
        (PEST, "作物", {"object": CROP, "source": MARKUP}),
        (PEST, "区别", {"object": "pest:玉米螟", "text": MARKUP}),
        (CROP, "播期", {"qualifier": "华北", "text": f"{MARKUP} 播11-2"}),
        (DRUG, "禁用", {"object": CROP, "qualifier": "2020-01-01", "text": MARKUP}),
        *(
            ("disease:长文病", "要点", {"qualifier": f"第{n}条", "text": "雨后排水。" * n})
            for n in range(1, 60)
        ),
    )
    findings.propose(
        store.database, "测试", MARKUP, extract("2020年南皮县一块试验田土壤pH为7.9。", Student())
    )
    findings.approve(store.database, "测试", [finding.id for finding in findings.pending(store.database)])
    store.database.close()
    return serve_for_file(home=home).url


def address(site, path, **query):
    return f"{site}{path}?{urlencode(query)}"


def test_from_typing_pinyin_to_a_neighbour_and_a_comparison(site, page):
    requested, errors = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(f"{site}/entities")
    page.get_by_role("searchbox").press_sequentially("fqzyb")
    expect(page.locator(".entries a").first).to_contain_text("番茄早疫病")
    page.locator(".entries a").first.click()
    page.locator(".picture a", has_text="番茄晚疫病").locator("rect").click()
    expect(page.locator("h1")).to_contain_text("番茄晚疫病")
    page.locator(".masthead").get_by_role("link", name="对比").click()
    page.get_by_label("第二个名称").fill("fanqiezaoyi")
    expect(page.locator("#names-b option").first).to_have_attribute("value", "番茄早疫病")
    page.get_by_label("第二个名称").fill("番茄早疫病")
    page.get_by_role("button", name="对比").click()
    expect(page.locator(".names h2")).to_have_text(["番茄晚疫病", "番茄早疫病"])
    assert errors == [] and all(url.startswith(site) for url in requested)


def test_markup_is_text_and_nothing_overflows_a_phone_on_any_page(site, page):
    for path, query in [
        ("/entities", {}),
        ("/entities", {"q": "标记"}),
        ("/entities", {"q": f"{MARKUP}没有"}),
        ("/entities/list", {"crop": CROP}),
        ("/entities/list", {"to": CROP, "by": MARKUP}),
        *((path, {"id": id}) for path in ("/entity", "/entity/handout") for id in (PEST, CROP, DRUG)),
        ("/entities/compare", {"a": PEST, "b": "玉米螟"}),
        ("/entities/compare", {"a": MARKUP, "b": f"{MARKUP}没有"}),
        ("/entities/path", {"a": PEST, "b": DRUG}),
        ("/place", {"name": MARKUP}),
        ("/place", {"name": "南皮县"}),
    ]:
        page.goto(address(site, path, **query))
        assert MARKUP in page.locator("main").inner_text(), (path, query)
        assert page.locator("#injected").count() == 0, (path, query)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, (path, query)
    page.goto(f"{site}/entities")
    page.get_by_role("searchbox").fill("youming")
    expect(page.locator(".entries")).to_contain_text(f"又名{MARKUP}")
    assert page.locator("#injected").count() == 0


def test_a_pasted_text_is_tagged_and_kept_as_it_is(site, page):
    text = f"{MARKUP}🌽\n番茄早疫病别用甲胺磷。"
    page.goto(f"{site}/entities/tag")
    page.locator("textarea").fill(text)
    page.get_by_role("button", name="标出名称").click()
    expect(page.get_by_role("alert")).to_contain_text("甲胺磷")
    assert page.locator(".tagged").text_content() == page.locator("textarea").input_value() == text
    assert page.locator("#injected").count() == 0
    page.locator(".tagged a", has_text="番茄早疫病").click()
    expect(page.locator("h1")).to_contain_text("番茄早疫病")


@pytest.mark.parametrize("id", ["crop:水稻", "pest:蚜虫", "pesticide:克百威", "disease:长文病"])
def test_a_handout_prints_on_one_page(site, page, id):
    page.goto(address(site, "/entity/handout", id=id))
    assert page.locator(".sheet .field").count() > 0
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
