"""English replies that only agree, refuse or thank."""

import re

LONGEST_CHARS = 300
RECEIVED = "got it|understood|noted|will do|makes sense|good (?:call|point|catch)|you['’]?re right"
AGREED = (
    f"(?:{RECEIVED}|yes|yeah|yep|yup|y|no|nope|ok|okay|k|sure|alright|all right|right|fine|good"
    "|great|nice|cool|perfect|excellent|awesome|thanks|thank you|thx|ty|cheers|please|lgtm|done"
    "|(?:that |it )?(?:looks|sounds) (?:good|great|right|fine)(?: to me)?|(?:that|it) work(?:s|ed)"
    "|agreed|go (?:ahead|on|for it)|do (?:it|that)|continue|proceed|carry on|keep going|of course"
    r"|you['’]?re welcome|no problem|hi|hello|hey|bye)\b"
)
_WHOLE = re.compile(rf"\W*+(?:{AGREED}\W*+)*", re.IGNORECASE)


def is_acknowledgement(text: str) -> bool:
    return len(text) <= LONGEST_CHARS and bool(_WHOLE.fullmatch(text))
