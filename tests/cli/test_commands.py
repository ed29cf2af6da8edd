import json
import re
import socket

import pytest

from tests.support import numbered
from tests.support.process import Allot, fetch, run_allot
from tests.support.slack import ANA, Slack


def test_help_imports_no_heavy_library(tmp_path):
    done = run_allot(tmp_path, "--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        "core",
        "ortools",
        "sqlalchemy",
        "dbos",
        "anthropic",
        "discord",
        "pydantic",
        "rich",
    }
    assert re.findall(r"^  ([a-z]+)  ", done.stdout, re.MULTILINE) == (
        "solve chat serve worker eval doctor usage events workspaces slack discord".split()  # noqa: SIM905
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "env", "advice"),
    [
        (["serve"], {"ALLOT_PORT": "eighty"}, "ALLOT_PORT cannot be used"),
        (["worker"], {"ALLOT_DATABASE_URL": "mysql://host/allot"}, "postgresql://USER"),
        (["usage"], {"ALLOT_DATABASE_URL": "sqlite:///."}, "Check ALLOT_DATABASE_URL"),
        (["events", "--kind", "solved"], {}, "PLAN_SOLVED"),
        (["discord", "invite"], {}, "Set DISCORD_TOKEN"),
        (["slack", "manifest", "--url", "example.com"], {}, "https://"),
    ],
)
def test_a_mistake_gets_advice_and_no_traceback(tmp_path, arguments, env, advice):
    done = run_allot(tmp_path, *arguments, env=env)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_serve_names_a_port_that_is_taken_and_a_token_that_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_allot(tmp_path, "serve", "--port", taken.getsockname()[1])
    assert (done.returncode, "choose another with --port" in done.stderr) == (2, True)
    with Slack() as slack:
        done = run_allot(tmp_path, "serve", env=slack.env | {"SLACK_BOT_TOKEN": "xoxb-wrong"})
    assert (done.returncode, "Slack refused SLACK_BOT_TOKEN" in done.stderr) == (2, True)


@pytest.mark.slow
def test_doctor_passes_with_no_keys_and_says_what_is_off(tmp_path):
    done = run_allot(tmp_path, "doctor")
    assert [line.split()[:2] for line in done.stdout.splitlines() if line[0] != " "] == [
        *(["ok", part] for part in ("Settings", "Database", "Solver")),
        *(["off", part] for part in ("Claude", "Slack", "Discord")),
    ]
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_doctor_finds_every_fault_in_one_run(tmp_path, claude):
    with Slack() as slack:
        slack.scopes -= {"files:write"}
        wrong = {"ALLOT_MODEL": "claude-nonesuch", "ALLOT_DATABASE_URL": "sqlite:///.", "ALLOT_PROT": "1"}
        done = run_allot(tmp_path, "doctor", env=slack.env | claude.env | wrong)
    failed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert (done.returncode, failed) == (1, ["Settings", "Database", "Claude", "Slack"])
    assert all(mend in done.stdout for mend in ("ALLOT_PORT", "ALLOT_MODEL", "files:write"))
    assert claude.requests == []


@pytest.mark.slow
def test_doctor_fails_lists_that_shut_out_a_platform(tmp_path):
    lists = {"ALLOT_ALLOWED_WORKSPACES": "T0OTHER", "ALLOT_ALLOWED_CHANNELS": "80351110224678912"}
    with Slack() as slack:
        done = run_allot(tmp_path, "doctor", env=slack.env | lists)
    assert (done.returncode, done.stdout.count("FAIL Slack")) == (1, 2)
    assert all(name in done.stdout for name in lists)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["usage", "events"])
def test_a_report_makes_no_database(tmp_path, command):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "other.db").touch()
    for path, fault in (("typo/allot.db", "does not exist"), ("other.db", "none of Allot's tables")):
        done = run_allot(tmp_path, command, env={"ALLOT_DATABASE_URL": f"sqlite:///{folder / path}"})
        assert (done.returncode, done.stdout, fault in done.stderr) == (2, "", True)
    assert [(each.name, each.stat().st_size) for each in folder.iterdir()] == [("other.db", 0)]


@pytest.mark.slow
def test_a_turn_shows_in_the_logs_metrics_usage_and_events(tmp_path, claude):
    claude.respond_with(numbered.plan)
    settings = {"ALLOT_METRICS_PORT": "0", "ALLOT_LOG_LEVEL": "debug"}
    with Slack() as slack, Allot(tmp_path, "serve", env=slack.env | claude.env | settings) as allot:
        slack.say(f"@Allot zebedee, {numbered.asking_for(100)}")
        [ended] = allot.wait(lambda: [entry for entry in allot.logs if entry["message"] == "Turn ended"])
        metrics = fetch(re.search(r"Metrics are at (\S+)", allot.output)[1])
        assert allot.stop() == 0
    assert (ended["turn"], ended["platform"], ended["events"]) == (1, "slack", ["PLAN_SOLVED"])
    assert [entry for entry in allot.logs if entry["level"] in ("warning", "error")] == []
    for private in ("zebedee", claude.api_key, slack.env["SLACK_BOT_TOKEN"], slack.env["SLACK_APP_TOKEN"]):
        assert private not in allot.output + metrics
    output_tokens = claude.usages[0]["output_tokens"]
    assert 'allot_turns_total{platform="slack",reply="plan"} 1.0' in metrics
    assert 'allot_turn_seconds_count{platform="slack"} 1.0' in metrics
    assert f'allot_tokens_total{{kind="output"}} {output_tokens}.0' in metrics

    usage = json.loads(run_allot(tmp_path, "usage", "--by", "person", "--json").stdout)
    assert (usage["person"].split("/")[-1], usage["calls"], usage["output_tokens"]) == (ANA, 1, output_tokens)
    assert run_allot(tmp_path, "usage").stdout.splitlines()[-1].split()[:2] == ["total", "1"]
    [_, event] = run_allot(tmp_path, "events", "--kind", "plan_solved").stdout.splitlines()
    assert event.split()[1] == "PLAN_SOLVED"
