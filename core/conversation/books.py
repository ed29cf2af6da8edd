"""A plan with its ledger, as a command reads it and adds to it."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from core.audit import EventKind
from core.conversation.records import Version
from core.conversation.showing import require_figures
from core.conversation.state import LivePlan, Outcome
from core.conversation.turn import Refusal, Turn, event, mistake, no_plan_yet
from core.i18n import N_, _
from core.ledger.plan import Figures, Plan, figures_of
from core.ledger.records import MAX_ENTRIES, MAX_MINOR_UNITS, Entry, LedgerChange, Query, Span, Totals
from core.problem.intents import ByCode, Intent
from core.problem.units import decimal_places
from core.report.expression_wording import heading
from core.report.number_format import NumberFormat
from core.report.reply import Item, Section
from core.report.spending import SpendingWording


class LedgerIntent(Intent):
    plan: ByCode[int | None] = None
    """Set in a button, which must not act on whichever plan has become the current one since."""


async def open_books(turn: Turn, plan: int | None = None) -> "Books":
    """This conversation's plan or else the channel's current one. `plan` is a LedgerIntent's."""
    live = await turn.services.live_plan()
    if plan is not None and (live is None or live.ledger.plan != plan):
        raise Refusal(
            _("That was about a plan that is no longer the current one here, so nothing was changed.")
        )
    if live is None and not turn.conversation.in_chat:
        raise no_plan_yet()
    if live is None:
        text = N_(
            "There is no plan here, and no current plan, so nothing was recorded. Say this in a plan’s "
            "thread, or say {command} there to reach it from anywhere in the channel."
        )
        raise mistake(_(text, command="use this plan"))
    return Books(turn, live)


class Books:
    """What is added counts at once in `totals` and `figures`, and is stored by way of `saving`."""

    def __init__(self, turn: Turn, live: LivePlan) -> None:
        self.turn, self.live, self.id = turn, live, live.ledger.plan
        self.version, self.settings = live.version, live.ledger.settings
        self.plan = Plan(self.version.problem, self.version.result, turn.currency, heading)
        self.currency = self.plan.currency
        self.locale = self.version.problem.locale or turn.locale
        self.numbers = NumberFormat(self.locale)
        self.wording = SpendingWording(self.plan, self.numbers)
        self.added: list[Entry] = []
        self._replaced: list[Entry] = []
        self._last_number = live.ledger.last_number
        if self.settings.currency not in (None, self.currency):
            text = N_(
                "The entries are in {kept}, but the plan is now in {now}. Put it back in {kept} to go on."
            )
            raise Refusal(_(text, kept=self.settings.currency, now=self.currency))

    def money(self, amount: Decimal) -> str:
        return self.wording.money(amount)

    @property
    def caveats(self) -> list[str]:
        """Footnotes for any reply with the plan's figures in it."""
        text = N_("v{current} has no plan, so these figures are from v{version}.")
        current, shown = self.live.current, self.version.number
        return [_(text, current=current, version=shown)] * (current != shown)

    @property
    def where(self) -> list[Section]:
        """The way to the plan's own thread."""
        item = Item(text=self.version.problem.title or _("Budget"), number=self.id, link=self.live.link)
        return [Section(kind="list", title=_("The current plan here"), items=[item])]

    async def own_version(self, command: str) -> Version:
        """The version to make the next one from, which only the plan's own conversation may do."""
        if not self.live.here:
            text = N_("That changes the plan itself, so say {command} in the thread of plan {number}.")
            raise Refusal(_(text, command=command, number=self.id))
        require_figures(current := await self.turn.current())
        return current

    @property
    def open(self) -> int:
        """The place of the period that is being lived in: today's, or a later one that was opened by hand."""
        return self.plan.nearest(max(self.turn.today, self.settings.opened or date.min))

    @property
    def booking_today(self) -> date | None:
        """`Entry.booked` for what is recorded with no date."""
        first = self.plan.periods[self.open].first
        return first if first > self.turn.today else None

    async def entries(self, query: Query) -> list[Entry]:
        """Those that are stored: this turn's are in `added`."""
        return await self.turn.services.ledger_entries(self.live.ledger, query)

    async def totals(self, *spans: Span) -> list[Totals]:
        found = await self.turn.services.ledger_totals(self.live.ledger, spans)
        for span, totals in zip(spans, found, strict=True):
            for sign, entries in ((1, self.added), (-1, self._replaced)):
                for entry in (each for each in entries if not each.removed and span.holds(each.counts_on)):
                    totals.add(entry.kind, entry.line, sign * entry.amount, sign)
        return found

    async def figures(self, place: int | None = None) -> Figures:
        """Of the period at that place, or of the open one."""
        plan, place = self.plan, self.open if place is None else place
        period = plan.periods[place]
        starts = {key: plan.nearest(day) for key, day in self.settings.carried.items() if key in plan.lines}
        firsts = sorted({first for first in starts.values() if first < place})
        spans = [Span(plan.periods[first].first, period.first - timedelta(days=1)) for first in firsts]
        totals, *earlier = await self.totals(period, *spans)
        spent = {first: each.spent for first, each in zip(firsts, earlier, strict=True)}
        carried = {
            key: sum((plan.planned(plan.lines[key], at) for at in range(first, place)), Decimal(0))
            - spent[first].get(key, 0)
            for key, first in starts.items()
            if first < place
        }
        return figures_of(plan, place, totals, carried)

    async def every_period(self) -> list[Figures]:
        """With what is carried shown in the open one alone."""
        found, now = await self.totals(*self.plan.periods), await self.figures()
        return [
            now if at == now.place else figures_of(self.plan, at, each, {}) for at, each in enumerate(found)
        ]

    async def latest_in_use(self) -> int:
        """The open period or, if the date alone opened it and it is still empty, the one before."""
        place, periods = self.open, self.plan.periods
        if place == 0 or self.settings.opened == periods[place].first:
            return place
        return place if (await self.totals(periods[place]))[0].count else place - 1

    def set(self, **settings: Any) -> None:
        self.settings = self.settings.model_copy(update=settings)

    def add(self, entry: Entry) -> Entry:
        """Returns it with its number. Raises ProblemError for an amount that no entry can have."""
        self._last_number += 1
        return self._append(entry, number=self._last_number, replaces=None)

    def correct(self, old: Entry, **changes: Any) -> Entry:
        """`old` is the latest entry of its number, and is replaced at most once in a turn."""
        self._replaced.append(old)
        return self._append(old, **changes | {"replaces": old.serial, "recorded_by": self.turn.author})

    def remove(self, old: Entry) -> Entry:
        return self.correct(old, removed=True)

    async def take_back(self, serials: range) -> list[Entry]:
        """Put each entry that those serials touched as it was before them, and return those that changed."""
        touched = await self.entries(Query(serials=serials, state="any"))
        firsts = {entry.number: entry for entry in touched}  # The earliest of each number comes last.
        before = [entry.replaces for entry in firsts.values() if entry.replaces]
        earlier = {each.number: each for each in await self.entries(Query(serials=before, state="any"))}
        changed, never_made = [], {"removed": True, "fingerprint": None}  # So that its row can come again.
        for now in await self.entries(Query(numbers=list(firsts), state="latest")):
            was = earlier.get(now.number) or now.model_copy(update=never_made)
            if _facts(was) != _facts(now) and not (was.removed and now.removed and not now.fingerprint):
                changed.append(self.correct(now, **_facts(was)))
        return changed[::-1]

    @property
    def moved(self) -> list[Entry]:
        """What this turn has added, or given another line."""
        was = {each.number: each.line for each in self._replaced}
        return [each for each in self.added if not each.removed and was.get(each.number, "") != each.line]

    @property
    def serials(self) -> range:
        """Of what this turn has added, for `take_back`."""
        first = self.live.ledger.last_serial + 1
        return range(first, first + len(self.added))

    def saving(self, outcome: Outcome) -> Outcome:
        """That outcome, with all that was added and set here."""
        if self.added:
            self.set(currency=self.currency)
        if self.added or self.settings != self.live.ledger.settings:
            outcome.ledger = LedgerChange(self.live.ledger, self.added, self.settings)
            outcome.events.append(event(EventKind.LEDGER_CHANGED, plan=self.id, entries=len(self.added)))
        return outcome

    def _append(self, entry: Entry, **changes: Any) -> Entry:
        entry = entry.model_copy(update=changes | {"serial": self.serials.stop})
        units = entry.amount.scaleb(decimal_places(self.currency))
        if entry.serial > MAX_ENTRIES:
            raise Refusal(_("A plan can hold {limit:,} entries. Nothing was recorded.", limit=MAX_ENTRIES))
        if not 0 < units <= MAX_MINOR_UNITS or units != units.to_integral_value():
            least = Decimal(1).scaleb(-decimal_places(self.currency))
            text = N_("An entry is from {least} to {most}, in steps of {least}. Nothing was recorded.")
            raise mistake(_(text, least=self.money(least), most=self.money(least * MAX_MINOR_UNITS)))
        self.added.append(entry)
        return entry


def _facts(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in entry if name not in ("serial", "replaces", "recorded_by")}
