"""What every test gets: none of the machine's settings, no network but loopback, and the common fixtures."""

import gc
import ipaddress
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support.claude import ClaudeServer
from tests.support.process import SETTING_PREFIXES, sqlite_url
from tests.support.shared import ABSENT

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any skip but for absent shared data")


def pytest_configure():
    for name in list(os.environ):
        if name.upper().startswith(SETTING_PREFIXES):
            del os.environ[name]
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"127.0.0.1,localhost,{os.environ.get('no_proxy', '')}"
    sys.addaudithook(_keep_to_loopback)


def pytest_collection_finish():
    """The imported libraries live for good, and every full collection would walk through them again."""
    gc.freeze()
    gc.set_threshold(20_000)


def _keep_to_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_local(host.decode() if isinstance(host, bytes) else host):
        raise ConnectionRefusedError(f"A test may not reach {host}")


def _is_local(host):
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host in (None, "", "localhost")
    return address.is_loopback or address.is_unspecified


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


def _fail_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips") and ABSENT not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"This may not be skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.fixture
def claude():
    with ClaudeServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import ABSENT, Postgres, programs

    if not programs():
        pytest.skip(ABSENT)
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return sqlite_url(tmp_path)
    return request.getfixturevalue("postgres").new_database()
