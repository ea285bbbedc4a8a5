import pytest

from bot.report.lines import clean_lines
from bot.report.model import Report
from bot.report.tracebacks import read_tracebacks
from tests import forms

SITE = "/env/lib/python3.11/site-packages"
LACKS = f"ImportError: cannot import name 'Pool' from 'queuekit.aio' ({SITE}/queuekit/aio.py)"
PYTHON = f"""Traceback (most recent call last):
  File "/home/dev/app.py", line 1, in <module>
    import webkit
  File "{SITE}/webkit/__init__.py", line 3, in <module>
    from jobkit.pool import start
  File "{SITE}/jobkit/pool.py", line 9, in <module>
    from queuekit.aio import Pool
{LACKS}"""
IPYTHON_7 = f"""ImportError                               Traceback (most recent call last)
<ipython-input-1-0a1b2c3d> in <cell line: 1>()
----> 1 import webkit

[{SITE}/webkit/__init__.py](https://localhost:8080/#) in <module>
      2 import os
----> 3 from jobkit.pool import start

{SITE}/jobkit/pool.py in <module>
----> 9 from queuekit.aio import Pool
     10 raise_on = ValueError

{LACKS}"""
IPYTHON_8 = f"""ImportError                               Traceback (most recent call last)
Cell In[1], line 1
----> 1 import webkit

File {SITE}/webkit/__init__.py:3
----> 3 from jobkit.pool import start

File {SITE}/jobkit/pool.py:9
      8 except OSError:
----> 9 from queuekit.aio import Pool

{LACKS}"""
RICH = f"""╭───────────── Traceback (most recent call last) ─────────────╮
│ /home/dev/app.py:1 in <module>                              │
│ ❱ 1 import webkit                                           │
│ {SITE}/webkit/__init__.py:3 in <module>                     │
│   2 import os                                               │
│ ❱ 3 from jobkit.pool import start                           │
│ {SITE}/jobkit/pool.py:9 in                                  │
│ <module>                                                    │
│ ❱ 9 from queuekit.aio import Pool                           │
╰─────────────────────────────────────────────────────────────╯
{LACKS}"""
PYTEST = f"""tests/test_app.py:1: in <module>
    import webkit
{SITE}/webkit/__init__.py:3: in <module>
    from jobkit.pool import start
{SITE}/jobkit/pool.py:9: in <module>
    from queuekit.aio import Pool
E   {LACKS}"""
FORMS = {"python": PYTHON, "ipython 7": IPYTHON_7, "ipython 8": IPYTHON_8, "rich": RICH, "pytest": PYTEST}
FORMS |= {name: change(PYTHON) for name, change in forms.KEEPING_LINES.items()} | {"joined": forms.joined(PYTHON)}


def read(text):
    return read_tracebacks(Report(clean_lines("body", text)))


def printed(*frames, error):
    shown = (f'  File "{file}", line 1, in {function}\n    {code}\n' for file, function, code in frames)
    return f"Traceback (most recent call last):\n{''.join(shown)}{error}\n"


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_facts(text):
    (traceback,) = read(text)
    assert (traceback.exception, traceback.importing, traceback.chain) == ("ImportError", True, ("webkit", "jobkit"))
    assert (traceback.entry, traceback.asker, traceback.failed, traceback.site) == ("webkit", "jobkit", "jobkit", SITE)
    assert (traceback.wanted_module, traceback.wanted_name, len(traceback.frames)) == ("queuekit.aio", "Pool", 3)


def test_an_error_line_alone_has_no_frames():
    (traceback,) = read("It stops with `ModuleNotFoundError: No module named 'queuekit.aio'`")
    assert (traceback.frames, traceback.wanted_module, traceback.importing) == ((), "queuekit.aio", False)


@pytest.mark.parametrize(
    "frames",
    [
        [("app.py", "<module>", "webkit.serve()"), (f"{SITE}/webkit/run.py", "serve", "check()")],
        [("<frozen runpy>", "_run_code", ""), (f"{SITE}/webkit/cli.py", "<module>", "main()")],
        [(f"{SITE}/webkit/__init__.py", "<module>", "load()"), ("/home/dev/settings.py", "<module>", "int(port)")],
    ],
)
def test_a_program_that_runs_is_not_importing(frames):
    assert not read(printed(*frames, error="ValueError: no port"))[0].importing


def test_a_module_that_only_passes_a_look_up_on_is_not_the_asker():
    frames = [("app.py", "<module>", "import units"), (f"{SITE}/units/ops.py", "<module>", "wrap(arrays.cumproduct)")]
    frames += [(f"{SITE}/arrays/__init__.py", "__getattr__", "raise AttributeError(name)")]
    (traceback,) = read(printed(*frames, error="AttributeError: module 'arrays' has no attribute 'cumproduct'"))
    assert (traceback.asker, traceback.failed) == ("units", "arrays")


def test_a_handled_exception_has_the_frames_that_led_to_it():
    catcher = (f"{SITE}/webkit/lazy.py", "load", "import_module(name)")
    first = printed(catcher, (f"{SITE}/jobkit/pool.py", "<module>", "x = y[0]"), error="KeyError: 0")
    second = printed(("app.py", "<module>", "from webkit import jobs"), catcher, error="RuntimeError: Failed to import")
    inner, outer = read(f"{first}\nThe above exception was the direct cause of the following exception:\n\n{second}")
    assert [frame.file for frame in inner.frames] == ["app.py", catcher[0], f"{SITE}/jobkit/pool.py"]
    assert (inner.handled, inner.follows, outer.handled, outer.follows) == (True, False, False, True)


PARTLY = "AttributeError: partially initialized module '{}' has no attribute 'Client'"


@pytest.mark.parametrize(
    ("frames", "error", "shadow"),
    [
        ([("/p/redis.py", "<module>", "redis.Client()")], PARTLY.format("redis"), "/p/redis.py"),
        ([("/p/redis.py", "<module>", "from redis import Client")], PARTLY.format("redis"), "/p/redis.py"),
        (
            [(f"{SITE}/a/b.py", "<module>", "import random"), ("/p/random.py", "<module>", "go()")],
            "KeyError: 1",
            "/p/random.py",
        ),
        (
            [("/p/shop.py", "<module>", "import cart"), ("/p/cart.py", "<module>", "shop.Client()")],
            PARTLY.format("shop"),
            None,
        ),
    ],
)
def test_an_own_file_that_takes_a_packages_place(frames, error, shadow):
    assert read(printed(*frames, error=error))[0].shadow == shadow


def test_frames_that_are_pasted_below_their_error():
    (traceback,) = read(f"{LACKS}\nTraceback:\n" + PYTHON.partition("\n")[2].removesuffix(LACKS))
    assert (traceback.importing, traceback.asker, traceback.first) == (True, "jobkit", traceback.raised_at)


def test_python_2_leaves_out_the_parts_that_it_found():
    frame = (f"{SITE}/webkit/__init__.py", "<module>", "from webkit.linux import *")
    assert read(printed(frame, error="ImportError: No module named linux"))[0].wanted_module == "webkit.linux"
