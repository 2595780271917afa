"""Masks credentials that people paste into chats and notes.

Every pattern starts at a boundary or has a bounded length, which keeps the time linear.
"""

import re
from string import ascii_letters, digits

MASK = "[REDACTED]"

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----"
    r"(?=[\s\S]{0,300}?[A-Za-z0-9+/]{16})"
    r"(?:[^-]{0,20000}(?:-(?!----)[^-]{0,20000}){0,9}-----END [A-Z0-9 ]{1,50}-----"
    # A key that was pasted without its last line.
    r"|(?:(?:\s|\\[nr]){0,9}[A-Za-z0-9+/=]{16,20000}){1,400})"
)

_TOKEN_SHAPES = (
    r"sk-(?:ant|proj|svcacct|admin|or)-[\w-]{20,}",  # Anthropic, OpenAI, OpenRouter
    r"(?:sk|xai)-[A-Za-z0-9]{20,}[\w-]*",
    r"(?:pa|pplx|m0)-(?=[\w-]{0,40}[A-Z])(?=[\w-]{0,40}\d)[\w-]{40,}",  # Voyage, Perplexity, mem0
    r"[sr]k_(?:live|test)_\w{16,}",  # Stripe
    r"(?:clk|whsec|gsk|hf|npm|r8|dop_v1|shpat|lin_api|ntn|sbp)_[A-Za-z0-9]{30,}",
    r"gh[pousr]_[A-Za-z0-9]{30,}",
    r"github_pat_\w{30,}",
    r"(?:glpat|GOCSPX|pypi-AgE)-?[\w-]{20,}",
    r"(?:xox[abeprs]|xapp)-\d[\w-]{10,}",  # Slack
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"AIza[\w-]{35,}",
    r"ya29\.[\w-]{30,}",
    r"SG\.[\w-]{20,30}\.[\w-]{30,}",
    r"AGE-SECRET-KEY-1[A-Z0-9]{50,}",
    r"\d{8,10}:AA[\w-]{33}",  # Telegram
    r"eyJ[\w-]{10,}\.eyJ[\w-]{4,}\.[\w-]{10,}",  # JSON web token
)
# The second boundary is an escaped line break, as in pasted JSON.
_TOKEN = re.compile(rf"(?:(?<![\w-])|(?<=\\n))(?:{'|'.join(_TOKEN_SHAPES)})", re.ASCII)

# These keep what comes before the secret, which says what it was.
_IN_ADDRESS = re.compile(r"(://[^\s:/@]{0,100}:)([^\s/@]{3,200})(?=@[\w\[])")
_WEBHOOK = re.compile(
    r"(https://(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/)([\w/-]{30,})", re.ASCII
)
_NAMED = re.compile(
    r"""(?x)(
      (?: (?:api|access|secret|private|account|master)[ _-]?key | secret | token | passw(?:or)?d )
      ["'`*]{0,3} (?:[ \t]{0,9}(?:=>|:=|[:=])|[ ]is:?[ ]) [ \t*]{0,9} ["'`]?
    | bearer[ ] | authorization:[ ]basic[ ]
    )([\w+/=.~!@\#$%^&*-]{8,})""",
    re.ASCII | re.IGNORECASE,
)
# Most text holds no secret. These two tell so many times faster than the patterns above.
_LABEL = re.compile(r"(?:key|secret|token|passw(?:or)?d)\W{0,12}(?:[:=]|is)|bearer|basic")
_TOKEN_BYTES = bytes.maketrans(f"{ascii_letters}{digits}_-".encode(), b"a" * 64)
_PLACEHOLDER = re.compile(
    r"^[$%<{\[*]|^(?:your|my)[_-]|^pass(?:word)?$|xxxx|\.\.\.|\*\*\*", re.IGNORECASE
)
# Code, as in `token = base64.b64encode(raw)`, `process.env.API_KEY_V2` or `auth.getOAuth2Token`.
_CAMEL = r"[a-z]++(?:\d{1,3}(?:[a-z]{3,}+)?)?(?:[A-Z]{1,3}[a-z]{2,}+\d?)*"
_WORD = rf"(?:{_CAMEL}|[A-Z]++\d?)"
_IDENTIFIER = re.compile(rf"(?:{_WORD}[._]){{1,9}}{_WORD}")
# People make passwords of words and digits, so fewer of those count as code.
_PLAIN_IDENTIFIER = re.compile(
    r"(?:[a-z]+\d{0,3}[._]){1,9}[a-z]+\d?|(?:[a-z]+\.){0,5}(?:[A-Z]+\d?_){1,9}[A-Z]+\d?"
)
_CALL = re.compile(r"\((?:[\w\"'. ,]{0,80}[()=]|$)", re.MULTILINE)


def mask_secrets(text: str) -> tuple[str, int]:
    """The text with each credential replaced by `MASK`, and how many there were."""
    count = 0

    def hide(match: re.Match[str]) -> str:
        nonlocal count
        label, value = match.groups()
        secret = value.rstrip(".*")
        if _PLACEHOLDER.search(value) or (match.re is _NAMED and not _is_secret(label, secret)):
            return match[0]
        if match.re is _NAMED and _is_call(value, match):
            return match[0]
        count += 1
        return label + MASK + value[len(secret) :]

    text, keys = _PRIVATE_KEY.subn(MASK, text)
    tokens = 0
    if b"a" * 16 in text.encode("ascii", "replace").translate(_TOKEN_BYTES):
        text, tokens = _TOKEN.subn(MASK, text)
    text = _WEBHOOK.sub(hide, _IN_ADDRESS.sub(hide, text))
    if _LABEL.search(text.lower()):
        text = _NAMED.sub(hide, text)
    return text, count + keys + tokens


def _is_secret(label: str, value: str) -> bool:
    """Words and code follow these labels more often than secrets do."""
    shortest, code = (8, _PLAIN_IDENTIFIER) if "passw" in label.lower() else (16, _IDENTIFIER)
    if len(value) < shortest or (value.startswith("0x") and "token" in label.lower()):
        return False
    mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    return bool(mixed) and not code.fullmatch(value)


def _is_call(value: str, match: re.Match[str]) -> bool:
    """A function's name, such as `generateToken256(size)`. A password may hold brackets too."""
    is_name = re.fullmatch(rf"(?:{_WORD}[._]){{0,9}}{_WORD}\d{{0,3}}", value)
    quoted = match[1].endswith(("'", '"'))
    return bool(is_name and not quoted and _CALL.match(match.string, match.end()))
