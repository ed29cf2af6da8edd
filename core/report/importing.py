"""What a statement held, and what became of its rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from core.i18n import N_, Nn_, _, first_few, ngettext
from core.ledger.payees import bare_name, came_in
from core.ledger.records import Entry
from core.ledger.words import line_named
from core.problem.errors import AllowanceError, ModelError
from core.report.spending import SpendingWording
from core.report.strings import clipped

_SHOWN = 8


@dataclass
class Imported:
    """Each of a file's rows is in one of the first five."""

    new: list[Entry] = field(default_factory=list)
    known: int = 0
    confirmed: int = 0
    outside: int = 0
    unsettled: int = 0
    now_transfers: list[Entry] = field(default_factory=list)
    """Earlier entries, whose other side this file has."""
    card_payments: list[Entry] = field(default_factory=list)
    """Of cards whose purchases the ledger lacks."""
    by_claude: dict[str, str] = field(default_factory=dict)
    outage: ModelError | AllowanceError | None = None

    @property
    def unassigned(self) -> list[Entry]:
        return [each for each in self.new if each.line is None and each.kind in ("spending", "refund")]


def net(entries: Sequence[Entry]) -> Decimal:
    """What went out, less what came in."""
    return sum((-each.amount if came_in(each) else each.amount for each in entries), Decimal(0))


def payee_name(entry: Entry) -> str:
    return bare_name(entry.payee) or clipped(entry.payee, 60) or _("No payee")


def what_became(done: Imported, wording: SpendingWording) -> list[str]:
    """Two paragraphs: of the rows, and of the new ones among them."""
    counts = [
        (len(done.new), Nn_("{count} is new.", "{count} are new.")),
        (done.known, Nn_("{count} was already known.", "{count} were already known.")),
        (done.confirmed, Nn_("{count} confirms a typed entry.", "{count} confirm typed entries.")),
        (
            done.outside,
            Nn_(
                "{count} is outside the plan’s dates, and left out.",
                "{count} are outside the plan’s dates, and left out.",
            ),
        ),
        (
            done.unsettled,
            Nn_(
                "{count} is pending or declined, and left out.",
                "{count} are pending or declined, and left out.",
            ),
        ),
    ]
    rows = [_("Nothing is new.")] * (not done.new) + [ngettext(*each, n) for n, each in counts if n]

    def of(kind: str) -> list[Entry]:
        return [each for each in done.new if each.kind == kind]

    placed = [each for each in done.new if each.line]
    groups = [
        (placed, net(placed), Nn_("{count} went to a line ({amount}).", "{count} went to lines ({amount}).")),
        (
            done.unassigned,
            net(done.unassigned),
            Nn_("{count} is unassigned ({amount}).", "{count} are unassigned ({amount})."),
        ),
        (
            of("income"),
            -net(of("income")),
            Nn_("{count} is income ({amount}).", "{count} are income ({amount})."),
        ),
        (
            of("transfer"),
            sum((each.amount for each in of("transfer")), Decimal(0)),
            Nn_(
                "{count} is a transfer ({amount}), not spending.",
                "{count} are transfers ({amount}), not spending.",
            ),
        ),
    ]
    new = [ngettext(*forms, len(some), amount=wording.money(total)) for some, total, forms in groups if some]
    if refunds := of("refund"):
        after = Nn_("That is after {count} refund ({amount}).", "That is after {count} refunds ({amount}).")
        new.insert(
            bool(placed) + bool(done.unassigned),
            ngettext(*after, len(refunds), amount=wording.money(-net(refunds))),
        )
    return [" ".join(each) for each in (rows, new) if each]


def remarks(done: Imported, wording: SpendingWording) -> list[str]:
    def named(entries: Sequence[Entry]) -> str:
        parts = [
            _("{payee} ({amount})", payee=payee_name(e), amount=wording.money(e.amount)) for e in entries
        ]
        return first_few(parts, _SHOWN)

    about = [
        ([each for each in done.new if each.kind == "transfer"], N_("Transfers: {entries}.")),
        (done.now_transfers, N_("This file has the other side of {entries}, now counted as transfers.")),
        (
            done.card_payments,
            N_(
                "{entries} may pay a card. That counts as spending until you attach the card’s own statement."
            ),
        ),
    ]
    said = [_(text, entries=named(entries)) for entries, text in about if entries]
    for entry in [each for each in done.new if each.kind == "transfer" and not came_in(each)][:_SHOWN]:
        if line := next(filter(None, (line_named(wording.plan, word) for word in entry.payee.split())), None):
            hint = N_("If that is the plan’s {line}, it counts as unspent until you say: {example}")
            said.insert(1, _(hint, line=line.label, example=f"sort {payee_name(entry)} into {line.label}"))
            break
    if done.by_claude:
        choices = [_("{payee} in {line}", payee=payee, line=line) for payee, line in done.by_claude.items()]
        told = N_("Claude put {choices}. To change one, say: {example}")
        example = f"sort {next(iter(done.by_claude))} into …"
        said.append(_(told, choices=first_few(choices, _SHOWN), example=example))
    if isinstance(done.outage, AllowanceError):
        said.append(_("The allowance for Claude does not stretch to sorting these payees."))
    elif done.outage:
        said.append(_("Claude could not be asked to sort the payees."))
    return said
