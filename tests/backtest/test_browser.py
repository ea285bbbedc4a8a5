"""The page in headless Chromium. SCREENSHOTS names a folder in which to keep pictures of it."""

import os
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from tests.backtest.rig import CHAT, CODECS, KERNELS, VAGUE, exported, exported_comment

pytestmark = pytest.mark.browser

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
)
MARKUP = "<img src=x onerror=\"document.title='run'\"></script><script>document.title='run'</script>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from selenium import webdriver

    chromium, driver = shutil.which("chromium") or shutil.which("google-chrome"), shutil.which("chromedriver")
    assert chromium and driver, "these tests need chromium (or google-chrome) and chromedriver on PATH"
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    profile = f"--user-data-dir={tmp_path_factory.mktemp('profile')}"
    for flag in (*FLAGS.split(), *as_root, profile, "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        browser.get("about:blank")
        browser.get_log("browser")  # drops what the start page logged
        yield browser


@pytest.fixture
def show(browser, backtest, tmp_path):
    def show(issues):
        assert backtest(issues, "--html", tmp_path / "page.html").status == 0
        emulate(browser, 1280, "light")
        browser.get((tmp_path / "page.html").as_uri())

    yield show
    assert browser.get_log("browser") == []  # a script's error or a breach of the policy


def emulate(browser, width, scheme):
    metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)


def find(browser, selector):
    return browser.find_element("css selector", selector)


def visible_causes(browser):
    return browser.execute_script(
        "return [...document.querySelectorAll('.reply')].filter(n => n.checkVisibility()).map(n => n.dataset.causes)"
    )


def history():
    unbroken = "x" * 300
    return [
        *(exported(n, CODECS if n % 9 == 0 else CHAT, day=2 * n) for n in range(1, 90)),
        *(exported(n, f"{KERNELS}\ntorch==2.6.0", "Import stops after the upgrade", n + 70) for n in range(90, 98)),
        exported(98, f"```\nRuntimeError: acme kernels were built for ABI 3 {MARKUP} {unbroken}\n```", MARKUP, 168),
        exported(99, VAGUE, unbroken, 179, comments=[exported_comment("diagnosis stale-codecs", 3, 1)]),
        exported(100, f"```\nAcmeError: slot 3 {MARKUP} {unbroken}\n```", "Cannot install", 20),
    ]


def test_filtering_and_paging_thousands_of_comments(browser, show):
    show([exported(n, CODECS if n % 80 == 0 else KERNELS, f"Report-{n}.") for n in range(1, 2001)] + [{"body": VAGUE}])
    assert (len(visible_causes(browser)), find(browser, "#shown").text) == (20, "Showing 20 of 2,001")
    find(browser, ".cause[data-filter=stale-codecs]").click()
    assert visible_causes(browser) == ["stale-codecs"] * 20
    find(browser, "#more").click()
    assert visible_causes(browser) == ["stale-codecs"] * 25
    assert not find(browser, "#more").is_displayed()
    find(browser, "#search").send_keys("report-1920.")
    assert visible_causes(browser) == ["stale-codecs"]
    find(browser, "option[value='(request)']").click()
    assert (visible_causes(browser), find(browser, "#shown").text) == ([], "No comment matches")
    find(browser, "#search").send_keys("\ue003" * 12)  # Backspace
    assert visible_causes(browser) == ["(request)"]


def test_issue_text_stays_text_and_nothing_is_loaded(browser, show):
    show(history())
    assert browser.title == "Backtest of issues.jsonl"
    assert all(
        "<img src=" in find(browser, part).text
        for part in (".reply:nth-of-type(2) h3", ".reply:nth-of-type(2) .post", "#gaps")
    )
    assert (
        browser.execute_script("return document.images.length + performance.getEntriesByType('resource').length") == 0
    )


def test_the_policy_refuses_a_style_that_is_not_the_pages_own(browser, show):
    show(history())
    browser.execute_script("document.body.setAttribute('style', 'display: none')")
    assert find(browser, "h1").is_displayed()
    assert "Content Security Policy" in browser.get_log("browser")[0]["message"]


def test_light_and_dark_fit_a_desktop_and_a_phone(browser, show):
    show(history())
    assert "torch 2.6.0" in find(browser, "#spikes").text and "stale-codecs" in find(browser, "#reactions").text
    for width in (1280, 360):
        for scheme in ("light", "dark"):
            emulate(browser, width, scheme)
            red = int(find(browser, "body").value_of_css_property("background-color").split("(")[1].split(",")[0])
            assert red > 200 if scheme == "light" else red < 50
            overflowing = browser.execute_script(
                "return [document.documentElement, ...document.querySelectorAll('.panel')]"
                ".filter(n => n.scrollWidth > n.clientWidth).map(n => n.className || n.tagName)"
            )
            assert overflowing == []
            comment, evidence = find(browser, ".comment").rect, find(browser, ".reply aside").rect
            assert (evidence["y"] == comment["y"]) == (width == 1280)
            if folder := os.environ.get("SCREENSHOTS"):
                for section in ("header", "#spikes", "#comments"):
                    browser.execute_script("arguments[0].scrollIntoView()", find(browser, section))
                    browser.save_screenshot(str(Path(folder, f"{width}-{scheme}-{section.lstrip('#')}.png")))


def test_the_copied_command_posts_the_ticked_replies_and_no_others(browser, show, github, monkeypatch, project_folder):
    for body in (KERNELS, CODECS, VAGUE, KERNELS, KERNELS):
        github.open_on(1, body)
    github.issues[5].close("maya")
    show(github.repository)
    assert not find(browser, "#backlog").is_displayed()
    assert len(browser.find_elements("css selector", ".approve")) == 4
    for entry in ("4:stale-kernels", "3:request", "2:stale-codecs", "1:stale-kernels", "2:stale-codecs"):
        box = find(browser, f"input[value='{entry}']")
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", box)
        box.click()
    find(browser, "option[value='stale-codecs']").click()  # hides every ticked reply
    assert find(browser, "#ticked").text == "3 replies ticked."
    for width in (360, 1280):
        emulate(browser, width, "light")
        assert browser.execute_script("return document.documentElement.scrollWidth") <= width
    program, *arguments = copied(browser, "#backlog .copy").split()
    assert (program, arguments[-3:]) == ("install-triage", ["1:stale-kernels", "3:request", "4:stale-kernels"])

    github.permissions = {"issues": "write", "contents": "read"}
    files = (path for path in (project_folder / ".github").rglob("*") if path.is_file())
    github.files = {path.relative_to(project_folder).as_posix(): path.read_bytes() for path in files}
    monkeypatch.setattr("bot.commands.triage._wait_aloud", lambda seconds: None)
    assert main([*arguments, "--offline"]) == 0
    assert [len(issue.comments) for issue in github.issues.values()] == [1, 0, 1, 1, 0]
    github.requests.clear()


def test_a_starting_signature_is_copied_whole(browser, show, backtest):
    show(history())
    find(browser, ".starter summary").click()
    assert copied(browser, ".starter .copy") == backtest(history()).json["gaps"][0]["signature"]


def copied(browser, button):
    browser.execute_cdp_cmd(
        "Browser.grantPermissions", {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}
    )
    find(browser, button).click()
    return browser.execute_async_script("navigator.clipboard.readText().then(arguments[0])")
