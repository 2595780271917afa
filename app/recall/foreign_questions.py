"""How people ask in languages other than English, as far as a few patterns can tell."""

import re

from app.core.text.languages import could_be_name
from app.core.text.stopwords import FOREIGN
from app.core.text.terms import fold

_WORD = re.compile(r"\w++(?:[-'’./@]\w++)*+")
_IS_CALLED = {"llama", "llaman", "s'appelle", "chama", "chiama", "heisst", "heet", "зовут"}
# People often leave out the question mark.
ASKS = re.compile(
    r"^\W*(?:\w{1,4} )?(?:w(?:as|er|e[mn]|ie|o|oher|ann|arum|elche[mnrs]?|at|aar|elke?)|habe? ich"
    r"|bin ich|hoe|qu[eé]|qui[eé]n|cu[aá](?:l|les|ndo|nt[oa]s?)|c[oó]mo|d[oó]nde|qua(?:l|is|nto)"
    r"|quem|onde|quel(?:le)?s?|где|кто|что|ч[её]м|как(?:ой|ая|ие|ую)?|когда|сколько)\b"
    r"|\b(?:quoi|combien|où)\b|什[么麼]|[哪啥谁誰吗嗎]|多[少大]|(?:ですか|ますか|たか|っけ)\W*$|어디|뭐|누구",
    re.IGNORECASE,
)
SETS_A_TASK = re.compile(
    r"\b(?:soll(?:te|en)?|kann(?:st)?|können|darf|empf\w+|besten|möchte|brauche|wie \w+ (?:ich|man)"
    r"|deb(?:o|ería)|pued(?:o|es?)|necesito|quiero|recomi?[eé]nd\w+|mejor"
    r"|dois|devrais|peux|conseill\w+|posso|devo|preciso|consigl\w+|zullen|kan ik|mogę)\b"
    "|[应應][该該]|推[荐薦]|建[议議]|可以|[适適]合|怎[么麼]|[帮幫给給教]我|好\\W*$|べき|おすすめ|いい|추천|посовет|можно",
    re.IGNORECASE,
)


def without_function_words(text: str) -> str:
    """For a text that is not in English."""
    first = _WORD.search(text)

    def kept(match: re.Match[str]) -> str:
        word, is_first = match[0], bool(first and match.start() == first.start())
        folded = fold(word).replace("’", "'")
        is_name = word.isupper() or could_be_name(word, is_first)
        return word if is_name or not (folded in FOREIGN or folded in _IS_CALLED) else ""

    return _WORD.sub(kept, text)
