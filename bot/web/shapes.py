"""What the API's JSON has in common. Its shapes are its own, so stored values can change."""

from pydantic import BaseModel, ConfigDict


class Given(BaseModel):
    # A misspelt field, if passed over, would look like a change that was made.
    # A limit on strings also makes pydantic refuse those that aren't Unicode.
    model_config = ConfigDict(extra="forbid", str_max_length=4096)


class Shown(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Problem(BaseModel):
    detail: str
