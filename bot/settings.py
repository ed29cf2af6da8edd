"""Every setting, read from the environment and from a `.env` file in the current folder."""

import difflib
import os
import re
from decimal import Decimal
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from babel import Locale, UnknownLocaleError
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import SetupError
from core.i18n import language_named, languages
from core.problem.units import is_currency
from core.problem.zones import zone_named

_PREFIX = "ALLOT_"
_FILE = ".env"
_ENCODING = "utf-8-sig"
_SHORTEST_KEY = 32


def _items(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _pairs(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pairs = [item.partition("=") for item in value.split(",") if item.strip()]
    if not all(name.strip() and figure for name, _, figure in pairs):
        raise ValueError("write it as name=figure, with commas between, such as tokens=50000,usd=0.25")
    return {name.strip(): figure.strip() for name, _, figure in pairs}


def _price(value: dict[str, Decimal]) -> dict[str, Decimal]:
    if value and (value.keys() != {"input", "output"} or not value["output"]):
        raise ValueError(
            "give US dollars for a million tokens, such as input=3,output=15, with output above 0"
        )
    return value


def _unquoted(value: Any) -> Any:
    quoted = re.fullmatch(r"""(["'])(.*)\1""", value.strip()) if isinstance(value, str) else None
    return quoted[2] if quoted else value


def _secret(value: Any) -> Any:
    if isinstance(value, str) and not (value.strip().isascii() and value.strip().isprintable()):
        raise ValueError("it holds a character that no key or token has, so copy it again")
    return value.strip() or None if isinstance(value, str) else value


def _url(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https", "ws", "wss") or not parts.hostname:
        raise ValueError("give a whole address, such as https://example.com")
    return value


def _public_url(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme != "https" or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("Slack needs an address such as https://allot.example.com")
    return value.rstrip("/")


def _keys(value: SecretStr | None) -> SecretStr | None:
    if value and min(map(len, _items(value.get_secret_value())), default=0) < _SHORTEST_KEY:
        raise ValueError(f"a key has at least {_SHORTEST_KEY} characters. `allot slack key` makes one")
    return value


def _locale(value: str) -> str:
    try:
        return str(Locale.parse(value.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise ValueError("give a locale such as en_US or de_DE") from None


def _currency(value: str) -> str:
    if not is_currency(value.upper()):
        raise ValueError("give a currency code such as USD or EUR")
    return value.upper()


def _language(value: str) -> str:
    if (code := language_named(value)) and code in languages():
        return code
    raise ValueError(f"give one of: {', '.join(sorted(languages()))}")


def _zone(value: str) -> str:
    if zone := zone_named(value):
        return zone
    raise ValueError("give a time zone such as Europe/Berlin or America/Los_Angeles")


def _ids(slack_initials: str, advice: str, also: str = "") -> AfterValidator:
    """A Slack id has a digit or nine characters, which tells it from most names in capitals."""
    shape = re.compile(rf"[{slack_initials}](?=.*\d|.{{8}})[A-Z0-9]+|[0-9]{{15,20}}")

    def checked(values: frozenset[str]) -> frozenset[str]:
        if not all(value == also or shape.fullmatch(value) for value in values):
            raise ValueError(f"give ids, not names. {advice}")
        return values

    return AfterValidator(checked)


_IN_DISCORD = "In Discord, turn on Developer Mode under Settings, Advanced, then right-click"
_PEOPLE = _ids(
    "UW",
    "In Slack, open the profile and choose Copy member ID from its menu. "
    f"{_IN_DISCORD} the person and choose Copy User ID",
)
_WORKSPACES = _ids(
    "TE",
    "Slack's starts with T, and follows app.slack.com/client/ in a browser's address bar. "
    f"{_IN_DISCORD} the server and choose Copy Server ID",
    also="@me",
)
_CHANNELS = _ids(
    "CDG",
    "In Slack, click the channel's name: its id is at the foot of About. "
    f"{_IN_DISCORD} the channel and choose Copy Channel ID",
)


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('allot', appauthor=False) / 'allot.sqlite'}")


Amount = Annotated[Decimal, Field(ge=0, le=10**15)]
Count = Annotated[int, Field(ge=0)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Port = Annotated[int, Field(ge=0, le=65_535)]
Names = Annotated[frozenset[str], NoDecode, BeforeValidator(_items)]
Figures = Annotated[dict[str, Amount], NoDecode, BeforeValidator(_pairs)]
Secret = Annotated[SecretStr | None, BeforeValidator(_secret)]
Url = Annotated[str, AfterValidator(_url)]
Lowered = BeforeValidator(str.lower)


class Settings(BaseSettings):
    """docs/settings.md says what each one does, and a test keeps the two in step."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    anthropic_api_key: Secret = Field(default=None, validation_alias="ANTHROPIC_API_KEY")
    anthropic_base_url: Url | None = Field(default=None, validation_alias="ANTHROPIC_BASE_URL")
    anthropic_workspace_id: Annotated[str | None, BeforeValidator(_secret)] = Field(
        default=None, validation_alias="ANTHROPIC_WORKSPACE_ID"
    )
    model: str = "claude-sonnet-5-6"
    model_price: Annotated[Figures, AfterValidator(_price)] = Field(default_factory=dict)

    slack_bot_token: Secret = Field(default=None, validation_alias="SLACK_BOT_TOKEN")
    slack_app_token: Secret = Field(default=None, validation_alias="SLACK_APP_TOKEN")
    slack_signing_secret: Secret = Field(default=None, validation_alias="SLACK_SIGNING_SECRET")
    slack_client_id: str | None = Field(default=None, validation_alias="SLACK_CLIENT_ID")
    slack_client_secret: Secret = Field(default=None, validation_alias="SLACK_CLIENT_SECRET")
    public_url: Annotated[str, AfterValidator(_public_url)] | None = None
    encryption_key: Annotated[Secret, AfterValidator(_keys)] = None
    slack_api_url: Url = Field(default="https://slack.com/api/", validation_alias="SLACK_API_URL")
    discord_token: Secret = Field(default=None, validation_alias="DISCORD_TOKEN")
    discord_api_url: Url | None = Field(default=None, validation_alias="DISCORD_API_URL")
    discord_gateway_url: Url | None = Field(default=None, validation_alias="DISCORD_GATEWAY_URL")

    host: str = "127.0.0.1"
    port: Port = 8000
    api_token: Secret = None

    locale: Annotated[str, AfterValidator(_locale)] = "en_US"
    currency: Annotated[str, AfterValidator(_currency)] = "USD"
    time_zone: Annotated[str, AfterValidator(_zone)] = "UTC"
    language: Annotated[str, AfterValidator(_language)] = "en"
    admins: Annotated[Names, _PEOPLE] = frozenset()
    allowed_workspaces: Annotated[Names, _WORKSPACES] = frozenset()
    allowed_channels: Annotated[Names, _CHANNELS] = frozenset()
    retention_days: float | None = Field(default=None, gt=0, le=36_500)
    uninstalled_days: float = Field(default=14, ge=0, le=36_500)

    turn_costs: Figures = Field(default_factory=dict)
    turn_seconds: Seconds | None = None
    turn_solves: Count | None = None
    turn_weights: Figures = Field(default_factory=dict)
    daily_person_tokens: Count | None = None
    daily_person_usd: Amount | None = None
    daily_workspace_tokens: Count | None = None
    daily_workspace_usd: Amount | None = None

    solver_seconds: Seconds = 10.0
    solver_workers: int = Field(default=2, ge=1, le=64)
    solver_memory_mb: int = Field(default=2048, ge=256, le=2**20)

    database_url: SecretStr = Field(default_factory=_default_database)
    concurrent_turns: int = Field(default=100, ge=1, le=1_000)
    takeover_seconds: float = Field(default=30.0, ge=1, le=86_400)

    log_level: Annotated[Literal["debug", "info", "warning", "error"], Lowered] = "info"
    log_format: Annotated[Literal["auto", "json", "text"], Lowered] = "auto"
    log_text: bool = False
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        """`docker run --env-file` keeps the quotes that every other reader of a `.env` file takes off."""
        return {name: bare for name, value in given.items() if (bare := _unquoted(value)) != ""}

    def secrets(self) -> list[str]:
        whole = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        return [*whole, *self.encryption_keys()]

    def encryption_keys(self) -> list[str]:
        return list(_items(revealed(self.encryption_key) or ""))

    def oauth_lacks(self) -> list[str]:
        """Those of the settings for Add to Slack that are not set."""
        return [NAMES[field] for field in OAUTH if getattr(self, field) is None]


NAMES = {
    field: str(info.validation_alias or _PREFIX + field.upper())
    for field, info in Settings.model_fields.items()
}
"""The variable behind each field."""
OAUTH = ("slack_client_id", "slack_client_secret", "public_url", "encryption_key")


def load() -> Settings:
    """Raises SetupError, which names each wrong setting and never repeats its value."""
    try:
        return Settings()
    except ValidationError as error:
        faults = [
            _unusable(NAMES.get(str(fault["loc"][0]), fault["loc"][0]), fault["msg"])
            for fault in error.errors()
        ]
        raise SetupError("\n".join(faults)) from None
    except UnicodeError:
        raise SetupError(f"{_FILE} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{_FILE} cannot be read: {error.strerror}.") from None


def checked(field: str, text: str, *, called: str) -> Any:
    """What the setting would hold if it were given this text. Raises SetupError."""
    try:
        return TypeAdapter(Settings.model_fields[field].rebuild_annotation()).validate_python(text)
    except ValidationError as error:
        raise SetupError(_unusable(called, error.errors()[0]["msg"])) from None


def _unusable(name: object, why: str) -> str:
    return f"{name} cannot be used: {why.removeprefix('Value error, ').replace('Input should', 'it should')}."


def misspelt() -> list[str]:
    """A sentence for each ALLOT_ variable that is set and means nothing."""
    given = {name.upper() for name in (*os.environ, *dotenv_values(_FILE, encoding=_ENCODING))}
    unknown = sorted(name for name in given - set(NAMES.values()) if name.startswith(_PREFIX))
    return [
        f"{name} is not a setting, and is ignored. "
        f"The nearest is {difflib.get_close_matches(name, NAMES.values(), 1, 0)[0]}."
        for name in unknown
    ]


def revealed(secret: SecretStr | None) -> str | None:
    return None if secret is None else secret.get_secret_value()
