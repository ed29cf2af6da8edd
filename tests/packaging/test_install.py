"""Allot as people install it. Its libraries are borrowed from this environment, so no registry is needed."""

import json
import re
import shutil
import site
import subprocess
import sys
import venv

import pytest

from tests.support import numbered
from tests.support.claude import text
from tests.support.process import CHECKOUT, Allot, fetch, run_allot
from tests.support.slack import Slack

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(params=["wheel", "git URL"])
def command(request, tmp_path):
    source, environment = tmp_path / "source", tmp_path / "environment"
    for name in ("bot", "core", "migrations"):
        shutil.copytree(CHECKOUT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    if request.param == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
        [target] = source.glob("dist/*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
        run("git", *identity, "commit", "-m", "Release", cwd=source)
        target = f"git+{source.as_uri()}"
    venv.create(environment)
    # The .pth files in a folder that is named this way are not read, so the checkout stays out of reach.
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed")
    run(environment / "bin" / "python", "-m", "pip", "install", *offline, target, cwd=tmp_path)
    shutil.rmtree(source)
    found = run(environment / "bin" / "python", "-Ic", "import core; print(core.__file__)", cwd=tmp_path)
    assert found.startswith(str(environment))
    return [environment / "bin" / "allot"]


def test_an_installed_allot_solves_and_serves_away_from_the_checkout(command, tmp_path, claude):
    solved = run_allot(tmp_path, "solve", "--json", "total 100; rent 40; rest fun", command=command)
    assert json.loads(solved.stdout)["values"] == {"rent": "40.00", "fun": "60.00"}
    german = run_allot(tmp_path, "solve", "total 100; rent 40", env={"ALLOT_LANGUAGE": "de"}, command=command)
    assert "Feste Regeln" in german.stdout

    claude.script(text("What is the total?"), numbered.plan)
    with Slack() as slack:
        with Allot(tmp_path, "serve", env=slack.env | claude.env, command=command) as allot:
            parts = re.findall(r'(?:src|href)="\.?/?([^":#]+\.(?:js|css))"', fetch(allot.url))
            assert parts
            assert all(fetch(f"{allot.url}/{part}") for part in parts)
            thread = slack.say("@Allot help me with rent, food and fun").thread
            allot.wait(lambda: slack.replies(thread))
            assert allot.stop() == 0
        with Allot(tmp_path, "serve", env=slack.env | claude.env, command=command) as allot:
            slack.redeliver(slack.say(numbered.asking_for(100), thread=thread))
            allot.wait(lambda: slack.replies(thread)[1:])
            assert allot.stop() == 0
        assert [numbered.total_in(message.text) for message in slack.replies(thread)] == [None, 100]
    assert len(claude.requests) == 2
