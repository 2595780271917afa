"""Function words, folded as `terms.fold` folds them. They are indexed, but seldom searched for."""

ENGLISH = frozenset(
    """
    a about after again all also am an and any are aren't as at be because been before being
    both but by can can't could couldn't did didn't do does doesn't doing don't during each for
    from had hadn't has hasn't have haven't having he he'd he'll her here hers herself him himself
    his how i i'd i'll i'm i've if in into is isn't it it'll its itself just me my myself no nor
    not of on onto or other our ours ourselves she she'd she'll should shouldn't so some such than
    that the their theirs them themselves then there these they they'd they'll they're they've
    this those through to too until us very was wasn't we we'd we'll we're we've were weren't what
    when where which while who whom whose why with won't would wouldn't you you'd you'll you're
    you've your yours yourself
    """.split()  # noqa: SIM905
)

# Without those that are also English words or names, such as "die", "war", "hat" and "mit".
GERMAN = frozenset(
    """
    aber auch auf aus bei beim dass das dem der ein eine einem einen einer eines fur habe haben
    hatte ich ihr ihre im ist kein keine mein meine meinem meinen meiner mich nach nicht noch oder
    sich sie sind uber und uns unser unsere vom von wann warum welche welcher wer werden wie wir
    wird wo wurde zu zum zur
    """.split()  # noqa: SIM905
)

SPANISH = frozenset(
    "cual cuales cuando cuanto como donde estoy por que quien se tengo una".split()  # noqa: SIM905
)

RUSSIAN = frozenset(
    """
    а бы был была были было в вы где да для до его ее же за и из или их к как какая какой когда
    кто ли меня мне мой моя мы на не но о об он она они от по почему с так то ты у что это я
    """.split()  # noqa: SIM905
)

CHINESE = frozenset("的了是在我你他她它们吗呢吧啊和也都就这那什么怎哪有不很个私何")

STOP_WORDS = ENGLISH | GERMAN | SPANISH | RUSSIAN
