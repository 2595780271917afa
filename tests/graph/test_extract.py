import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.graph.extract import find_names, name_key

WALLET = "9xQeWvG816bUx9EPjHmaT23yvVM2ZWbrrpZb9PusVFiz"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nora Vale is treated at Elm Clinic", {"Nora Vale": "person", "Elm Clinic": "place"}),
        ("Ida now works at Brel", {"Ida": "person", "Brel": "concept"}),
        ("Wow, thanks Mel! That’s SO AMAZING. Sounds great, see you Monday.", {"Mel": "person"}),
        ("Visited Elm Clinic with Dr. Okafor.", {"Elm Clinic": "place", "Okafor": "person"}),
        ("Tariq Haddad moved to Tromsø in May.", {"Tariq Haddad": "person", "Tromsø": "place"}),
        ("Deployed Project Atlas to AWS.", {"Atlas": "project", "AWS": "concept"}),
        ("The Falcon repo uses Node.js", {"Falcon": "project", "Node.js": "concept"}),
        ("I read the Lord of the Rings in Rome", {"Lord of the Rings": "concept", "Rome": "place"}),
        ("So says Dr. Okafor of Elm Clinic", {"Okafor": "person", "Elm Clinic": "place"}),
        ("We saw Ida of Norco", {"Ida": "person", "Norco": "concept"}),
        ("Nora's sister met Piet van der Berg", {"Nora": "person", "Piet van der Berg": "person"}),
        (f"Sent $BONK and SOL to {WALLET}", {"$BONK": "token", "SOL": "token", WALLET: "wallet"}),
        ("ping @kofi, not kofi@example.com", {"@kofi": "person"}),
        ("## Next Steps\n**Known Issues:** set $PATH\n```\nx = Widget()\n``` or `@cache`", {}),
        ("Painting is fun. Life is short. It said Too Many Requests", {}),
        ("Nora hat einen Termin bei der Bank in Berlin", {"Nora": "person", "Berlin": "place"}),
        ("Вчера Иван Петров уехал", {"Иван Петров": "concept"}),
    ],
)
def test_finds_names_and_nothing_else(text, expected):
    assert {name.spelling: name.type for name in find_names(text) if name.type} == expected


def test_spellings_of_one_name_share_a_key():
    assert name_key("José  GARCÍA") == name_key("jose garcia")
    assert len({name_key(name) for name in ("C", "C++", "C#")}) == 3


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([*"  .:'`*#@$-\n_", "Nora", "of", "Dr", "İ", "'s", "Project", "I"]))
)
def test_every_name_found_has_a_key(pieces):
    assert all(name_key(name.spelling) for name in find_names("".join(pieces)))
