"""Standard numbers in any case, spacing or dash: GB 11607-1989, gb11607—89, sc/t9101, 国标11607."""

import re
from dataclasses import dataclass

# SC is also a pesticide's formulation: 20%SC 1500倍.
_NUMBER = re.compile(
    r"(?<![a-z%])(?P<issuer>gb|国标|sc|ny|hj|sn|db\s?\d{2}(?:\d{2})?(?=\s*[/∕t])|db\s?\d{2})"
    r"\s*(?:[/∕]?\s*(?P<kind>[tz])|/)?[\s-]*(?P<serial>(?:\d{2,5}|\d(?=[-—]20))(?:\.\d{1,3})?)"
    r"(?:\s*[-‐‑‒–—―−一_:]{1,2}\s*(?P<year>(?:19|20)\d\d|[6-9]\d)|\s(?P<spaced>(?:19|20)\d\d))?(?![\d倍克毫])"
)


@dataclass(frozen=True, slots=True)
class Number:
    """`kind` is T (recommended), Z (guidance) or empty. People drop it and the year, so `key` has neither."""

    issuer: str
    kind: str
    serial: str
    year: str

    @property
    def key(self) -> tuple[str, str]:
        return self.issuer, self.serial

    def __str__(self) -> str:
        return f"{self.issuer}{self.kind and '/'}{self.kind} {self.serial}{self.year and '-'}{self.year}"


def find_numbers(text: str) -> list[tuple[int, int, Number]]:
    """(start, end, number) of each standard number in a normalised text."""
    found = []
    for match in _NUMBER.finditer(text):
        issuer = match["issuer"].replace("国标", "gb").replace(" ", "").upper()
        if match["issuer"] == "国标" and not re.match(r"\d{4}", match["serial"]):
            continue  # 国标50毫克 is a limit
        year = match["year"] or match["spaced"] or ""
        year = f"19{year}" if len(year) == 2 else year
        found.append((*match.span(), Number(issuer, (match["kind"] or "").upper(), match["serial"], year)))
    return found
