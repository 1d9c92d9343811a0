"""Settings, from the environment or a .env file in the working directory."""

import re
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from lib.llm.endpoint import (
    DEFAULT_DAILY_LIMIT,
    DEFAULT_MODEL,
    DEFAULT_TIMEOUT,
    OPENAI_URL,
    Endpoint,
)
from lib.voice.local import DEFAULT_WHISPER_MODEL

AllowedUsers = frozenset[int] | Literal["*"] | None
MediaReader = Literal["auto", "local", "endpoint"]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR"]

_SHORTEST_TOKEN = 12


class SettingsError(Exception):
    """Names each bad variable, and never its value."""


def _default_database_url() -> str:
    return (user_data_path("outlay", appauthor=False).absolute() / "outlay.db").as_uri()


def _server_url(url: str, wanted: str) -> str:
    try:
        HttpUrl(url)
    except ValidationError:
        raise ValueError(f"should be {wanted}") from None
    return url.rstrip("/")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"  # never ends in a slash
    libsql_url: str = Field(default_factory=_default_database_url)
    libsql_auth_token: SecretStr | None = None
    outlay_disk_persists: bool = False
    outlay_allowed_users: Annotated[AllowedUsers, NoDecode] = None
    outlay_log_level: LogLevel | None = None
    port: int | None = None
    outlay_public_url: str | None = None  # never ends in a slash
    outlay_metrics_token: SecretStr | None = None
    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None
    openai_model: str = DEFAULT_MODEL
    openai_transcription_model: str | None = None
    openai_vision_model: str | None = None
    outlay_media_reader: MediaReader = "auto"
    outlay_whisper_model: str = DEFAULT_WHISPER_MODEL
    outlay_model_timeout: float = Field(default=DEFAULT_TIMEOUT, gt=0, le=300)
    outlay_model_daily_limit: int = Field(default=DEFAULT_DAILY_LIMIT, ge=0, le=1_000_000)

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {
            name: value.strip() if isinstance(value, str) else value
            for name, value in values.items()
        }
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("telegram_bot_token")
    @classmethod
    def _check_bot_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("should be the token from @BotFather: digits, a colon, then letters")
        return token

    @field_validator("libsql_auth_token", "openai_api_key", "outlay_metrics_token")
    @classmethod
    def _check_auth_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("should be the token alone, on one line and without spaces")
        return token

    @field_validator("outlay_metrics_token")
    @classmethod
    def _check_metrics_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and len(token) < _SHORTEST_TOKEN:
            raise ValueError(f"should be {_SHORTEST_TOKEN} characters or more")
        return token

    @field_validator("telegram_api_url")
    @classmethod
    def _check_api_url(cls, url: str) -> str:
        return _server_url(url, "a server's root, such as http://127.0.0.1:8081")

    @field_validator("openai_base_url")
    @classmethod
    def _check_model_url(cls, url: str | None) -> str | None:
        return url and _server_url(url, "an API's root, such as http://127.0.0.1:11434/v1")

    @field_validator("port", mode="before")
    @classmethod
    def _check_port(cls, port: object) -> object:
        if port is not None and not (str(port).isdecimal() and 0 < int(str(port)) < 2**16):
            raise ValueError("should be a number from 1 to 65535")
        return port

    @field_validator("outlay_public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        wanted = "the address that leads to PORT, such as https://outlay.example.com"
        if url and re.search(r"[?#@\s]", url):
            raise ValueError(f"should be {wanted}, with no password, query or fragment")
        return url and _server_url(url, wanted)

    @field_validator("outlay_allowed_users", mode="before")
    @classmethod
    def _split_users(cls, users: object) -> object:
        if not isinstance(users, str) or users == "*":
            return users
        ids = users.replace(",", " ").split()
        if not ids or not all(map(str.isdecimal, ids)):
            raise ValueError("should be Telegram user ids (numbers) separated by commas, or *")
        return frozenset(map(int, ids))

    @field_validator("outlay_log_level", mode="before")
    @classmethod
    def _ignore_case(cls, level: object) -> object:
        return level.upper() if isinstance(level, str) else level

    @field_validator("outlay_media_reader", mode="before")
    @classmethod
    def _in_lower_case(cls, reader: object) -> object:
        return reader.lower() if isinstance(reader, str) else reader

    @property
    def database(self) -> tuple[str, str | None]:
        """The URL and token that `open_database` takes."""
        token = self.libsql_auth_token
        return self.libsql_url, token.get_secret_value() if token else None

    @property
    def model(self) -> Endpoint | None:
        """A key or a server's address turns the model on, and a limit of 0 turns it off."""
        key, url = self.openai_api_key, self.openai_base_url
        if not (key or url) or not self.outlay_model_daily_limit:
            return None
        return Endpoint(
            url or OPENAI_URL,
            key.get_secret_value() if key else None,
            self.openai_model,
            self.outlay_model_timeout,
            self.outlay_model_daily_limit,
        )

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (_describe(problem["loc"][0], problem["msg"]) for problem in error.errors())
        raise SettingsError("\n".join(problems)) from None
    except UnicodeError:
        raise SettingsError("The .env file should be saved as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"Can't read the .env file: {error.strerror}.") from None


def _describe(field: str | int, problem: str) -> str:
    return f"{str(field).upper()} {problem.removeprefix('Value error, ').removeprefix('Input ')}."
