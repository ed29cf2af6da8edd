from contextlib import ExitStack

import pytest
import sqlalchemy as sa

from core.store.database import parse_url
from tests.support import numbered
from tests.support.process import Allot, sqlite_url, wait_for
from tests.support.slack import Slack


class Site:
    """Real Allot processes on one database, between a Slack and a Claude."""

    def __init__(self, folder, url, slack, claude, stack):
        self.slack, self.claude, self.processes = slack, claude, []
        self._folder, self._stack = folder, stack
        self._env = slack.env | claude.env | {"ALLOT_DATABASE_URL": url, "ALLOT_SOLVER_WORKERS": "1"}
        self._engine = sa.create_engine(parse_url(url), poolclass=sa.NullPool)
        claude.respond_with(numbered.plan)

    def launch(self, command="serve", **env):
        self.processes.append(Allot(self._folder, command, env=self._env | env))
        return self._stack.push(self.processes[-1])

    def start(self, command="serve", **env):
        return self.launch(command, **env).__enter__()

    def relieve(self, command="serve"):
        """Start a process that soon takes over from a silent one."""
        return self.start(command, ALLOT_TAKEOVER_SECONDS="2")

    def ask(self, *numbers, thread=None):
        """Send these messages to one thread, and return it once Slack has had each acknowledged."""
        for number in numbers:
            sent = self.slack.say(f"@Allot {numbered.asking_for(number)}", thread=thread)
            thread = sent.thread
            self.wait(lambda sent=sent: sent.acked)
        return thread

    def query(self, statement):
        with self._engine.connect() as db:
            return db.scalar(sa.text(statement))

    def change(self, statement):
        with self._engine.begin() as db:
            db.execute(sa.text(statement))

    @property
    def is_sqlite(self):
        return self._engine.dialect.name == "sqlite"

    def wait(self, condition):
        return wait_for(condition, account=lambda: "\n".join(each.output for each in self.processes))

    def settle(self):
        self.wait(lambda: not self.query("SELECT count(*) FROM messages WHERE state != 'done'"))

    def totals(self, thread):
        """The total of each reply in a thread, once every stored message's turn has ended."""
        self.settle()
        return [numbered.total_in(message.text) for message in self.slack.replies(thread)]

    @property
    def model_calls(self):
        return [numbered.number_in(request) for request in self.claude.requests]


@pytest.fixture
def site_at(tmp_path, claude):
    with ExitStack() as stack:
        yield lambda url: Site(tmp_path, url, stack.enter_context(Slack()), claude, stack)
    assert not claude.refused


@pytest.fixture
def site(site_at, database_url):
    return site_at(database_url)


@pytest.fixture
def sqlite_site(site_at, tmp_path):
    return site_at(sqlite_url(tmp_path))


@pytest.fixture
def postgres_site(site_at, postgres):
    return site_at(postgres.new_database())
