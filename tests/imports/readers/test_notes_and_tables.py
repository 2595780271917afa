import io
import zipfile

import pytest

from app.core.errors import Invalid
from app.imports.readers.models import Skipped
from tests.imports.readers import samples
from tests.imports.readers.samples import CSV, MARCH_1, jsonl, load, zipped


def test_a_notes_passages_keep_its_title_and_headings_and_a_list_stays_together():
    result = load(samples.NOTES, "People.md")
    assert [(memory.content, memory.tags) for memory in result.memories] == [
        ("People > Zoë\nShe moved to Malmö\nin the spring.", ["Zoë"]),
        ("People > Zoë > Food\n- No peanuts\n- Likes rye\n  - but not seeded", ["Zoë", "Food"]),
    ]
    assert result.entries[1].position == "People.md, line 8"


def test_each_piece_of_a_long_list_keeps_its_introduction():
    items = [f"- Part number {n} of the boat" for n in range(60)]
    pieces = [text.split("\n") for text in load("# Kit\nWe need:\n\n" + "\n".join(items)).texts]
    assert [piece[:2] for piece in pieces] == [["Kit", "We need:"]] * 2
    assert [item for piece in pieces for item in piece[2:]] == items


@pytest.mark.parametrize(
    ("name", "front", "day", "by"),
    [
        ("2024-03-04.md", "---\ncreated: 2023-01-02\n---\n", "2023-01-02", "front matter"),
        ("2024-03-04 Monday.md", "", "2024-03-04", "name"),
        ("2024/03/04.md", "", "2024-03-04", "name"),
        ("202403041530 Idea.md", "", "2024-03-04", "name"),
        ("March 4th, 2024.md", "", "2024-03-04", "name"),
        ("04-03-2024.md", "", "2026-03-01", "file time"),
        ("Idea.md", "", "2026-03-01", "file time"),
    ],
)
def test_a_note_is_dated_and_says_by_what(name, front, day, by):
    (memory,) = load(f"{front}Ran 5 km", name, modified_at=MARCH_1).memories
    assert (str(memory.occurred_at.date()), memory.metadata["dated_by"]) == (day, by)


def test_a_vault_gives_its_properties_and_counts_embeds_and_hidden_files():
    vault = {
        ".gitignore": ".obsidian",
        "Ida.md": "---\nbirthday: 1990-02-03\naliases: [Ida B]\ntags: [crew]\n---",
        "a.md": "![[a.png]]\n\n- Ran 5 km\n- ![](b.png)",
        "b/a.md": "- Ran 5 km",
    }
    result = load(zipped(vault))
    assert result.texts == ["Ida\nbirthday: 1990-02-03\naliases: Ida B", *["a\n- Ran 5 km"] * 2]
    assert len({memory.source_id for memory in result.memories}) == len(result.reasons) == 3


def test_decomposed_accents_read_like_composed_ones():
    assert load("Cafe\u0301", "Zoe\u0308.md").memories == load("Café", "Zoë.md").memories


@pytest.mark.parametrize("saved", ["{}", "Statement,,,\n\n{}", "sep=,\n{}", "```csv\n{}```"])
@pytest.mark.parametrize("last", ["Notes", "Remark"])
def test_a_table_of_data_keeps_each_row_whole(saved, last):
    rows = (
        f"Date,Payee,Amount,{last}\n2026-03-01,Chandler,12.50,rope\n" + "2026-03-02,Café,3,\n" * 2
    )
    result = load(saved.format(rows), "bank.csv")
    assert result.texts[-3:] == [
        f"bank\nDate: 2026-03-01; Payee: Chandler; Amount: 12.50; {last}: rope",
        *["bank\nDate: 2026-03-02; Payee: Café; Amount: 3"] * 2,
    ]
    assert len(result.texts) == 3 + saved.startswith("Statement")
    *_, one, other = result.memories
    assert one.source_id != other.source_id and one.occurred_at.day == 2


@pytest.mark.parametrize(
    "text",
    [
        "Allergies:\n- nuts\n- bees",
        "1. Heat\n2. Stir",
        "Run:\n\n```sh\n# comment\n\n- not a bullet\n```",
        "[[Zoë]] rows",
        "[ ] buy rye",
        "Notes\nbuy rye",
        "Hi Ida, note, please\nI left, at last, early",
        "| note | date |\n|---|---|\n| rye | today |",
    ],
)
def test_what_belongs_together_stays_one_note(text):
    result = load(text + "\n")
    assert (result.format, result.texts) == ("notes", [text])


def test_a_heading_with_nothing_under_it_is_kept():
    result = load("Home\n====\n## Call the vet\n## Shop\nRye")
    assert result.texts == ["Home\nCall the vet", "Home > Shop\nRye"]


def test_a_passage_is_identified_by_its_file_its_words_and_its_headings():
    ida, zoe = load("# Ida\n- Vegan\n# Zoë\n- Vegan", "a.md").memories
    assert ida.source_id != zoe.source_id
    assert load("New line\n\n# Zoë\n- Vegan", "a.md").memories[1] == zoe


def test_front_matter_gives_tags_and_a_date():
    (memory,) = load("---\ntags: [sport, water]\ndate: 2026-03-01 09:00\n---\nRowed").memories
    assert (memory.content, memory.tags) == ("Rowed", ["sport", "water"])
    assert memory.occurred_at == MARCH_1


def test_zipped_notes_are_tagged_with_their_names_and_other_files_counted():
    files = {"v/Ida.md": "Vegan", "v/Zoë.txt": "Rows", "v/a.png": b"\x89PNG", "v/.git/HEAD": "x"}
    result = load(zipped(files))
    assert [m.tags for m in result.memories] == [["Ida"], ["Zoë"]]
    assert result.reasons == [
        "is not a kind of file that can be imported",
        "is a folder of settings, history or deleted notes",
    ]


def test_a_row_gives_a_memory():
    result = load(CSV)
    memory = result.memories[0]
    assert (result.format, memory.content) == ("csv", "Zoë rows, often")
    assert (memory.tags, memory.importance) == (["sport", "water"], 0.7)
    assert memory.occurred_at == MARCH_1


SEMICOLONS = """content;tags;importance;date
Zoë rows, often;sport,water;0,7;01/03/2026 09:00
Likes rye;food;25%;14/03/2026
"""


@pytest.mark.parametrize("name", ["upload", "table.csv"])
@pytest.mark.parametrize(
    "saved",
    [
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        "Notes,,,\nExported:,today,,\n\n" + CSV,
        CSV.replace("content,tags,importance,date", " Content ,TAGS,Importance,Created At"),
        CSV.replace("\nLikes", "\n,,,\n\n   \nLikes"),
        CSV.replace("\n", ",\n"),
        CSV.replace("2026-03-01 09:00", '"March 1, 2026 9:00 AM"').replace("2026-03-14", "46095"),
        CSV.replace("2026-03-01 09:00", "3/1/26 9:00").replace("2026-03-14", "3/14/26"),
        CSV.replace("2026-03-01 09:00", "1772355600000").replace("2026-03-14", "14.03.2026"),
    ],
)
def test_a_table_as_spreadsheets_save_it_reads_like_the_clean_one(saved, name):
    result = load(saved, name)
    assert (result.memories, result.reasons) == (load(CSV).memories, [])


@pytest.mark.parametrize(
    "saved", ["content,date\nRowed,01/03/2026\n", jsonl({"text": "Rowed", "date": "01/03/2026"})]
)
def test_an_ambiguous_date_is_never_guessed(saved):
    with pytest.raises(Invalid, match=r"the date 01/03/2026 is ambiguous; set date_order"):
        load(saved)
    assert load(saved, date_order="dmy").memories[0].occurred_at.month == 3
    assert load(saved, date_order="mdy").memories[0].occurred_at.month == 1


def test_a_bad_row_is_skipped_with_its_reason_and_line():
    rows = ["A,,", ",0.5,", "B,7,", "C,high,", "D,,March 5", "E,,,more", '"F"G,,', "H,n/a,n/a"]
    result = load("\n".join(["content,importance,date", *rows]), "t.csv")
    assert result.texts == ["A", "H"]
    assert [(skip.position, skip.reason.split(";")[0]) for skip in result.entries[1:-1]] == [
        ("t.csv, line 3", "has no text"),
        ("t.csv, line 4", "importance: Input should be less than or equal to 1"),
        ("t.csv, line 5", "importance: is not a number"),
        ("t.csv, line 6", "occurred_at: is not a date"),
        ("t.csv, line 7", "has more cells than the header"),
        ("t.csv, line 8", "has a stray quote mark"),
    ]


def test_a_row_of_totals_is_no_memory():
    result = load(f"```csv\n{CSV}Total,,0.95,\n```\n", "t.csv")
    assert (result.memories, result.reasons) == (load(CSV).memories, ["is a row of totals"])


def test_a_configuration_file_among_notes_is_not_taken_for_an_export():
    result = load(zipped({"a.md": "Rows", "site.json": {"name": "site", "docs": ["a.md"]}}))
    assert (result.format, result.texts, len(result.reasons)) == ("notes", ["a\nRows"], 1)


def test_a_quote_that_swallows_rows_fails_the_file():
    with pytest.raises(Invalid, match="quote mark on line 2"):
        load('content,tags\n"Rows,a\nSings,b\n')


def test_in_a_table_of_one_column_commas_are_text():
    assert load("Note\nRows, often\n", "t.csv").texts == ["Rows, often"]


@pytest.mark.parametrize(
    "saved",
    [
        "Remark,Who,Mood\nRows,ida,calm\nSings,bo,glad\n",
        jsonl({"Remark": "Rows", "Who": "ida", "Mood": "calm"}, {"Remark": "Sings"}),
    ],
)
def test_a_mapping_names_the_column_of_each_field(saved):
    with pytest.raises(Invalid, match=r"has no (column|field) Comment"):
        load(saved, columns={"content": "Comment"})
    memory = load(saved, columns={"content": "remark", "related_user": "Who"}).memories[0]
    assert (memory.content, memory.related_user) == ("Rows", "ida")
    assert memory.metadata == {"Mood": "calm", "dated_by": "import"}


def test_records_with_no_known_field_ask_for_a_mapping():
    with pytest.raises(Invalid, match="column mapping, such as"):
        load(jsonl({"Remark": "Rows"}))


def test_our_own_csv_reads_back():
    header = "id,content,tags,emotional_valence,metadata,source_id,occurred_at,created_at"
    row = '7,\'=1+1,"[""a,b""]",\'-0.5,"{""n"": 1}",,2026-03-01T09:00:00Z,2026-04-01T00:00:00Z'
    (memory,) = load(f"{header}\r\n{row}\r\n").memories
    assert memory.model_dump(exclude_defaults=True) == {
        "content": "=1+1",
        "tags": ["a,b"],
        "emotional_valence": -0.5,
        "metadata": {"n": 1},
        "occurred_at": MARCH_1,
    }


def test_only_an_apostrophe_that_guards_a_formula_is_removed():
    assert load("content\n''=1\n' @a\n'tis so\n").texts == ["'=1", " @a", "'tis so"]


def test_a_bad_json_line_is_skipped_with_its_number():
    result = load('{"text": "A"}\n\n{"text": \n{"role": "AI", "text": "B"}\n{"te', "t.jsonl")
    assert [(m.speaker, m.content) for m in result.memories] == [(None, "A"), ("assistant", "B")]
    assert [entry.position for entry in result.entries[1::2]] == [
        "t.jsonl, line 3",
        "t.jsonl, line 5",
    ]


def test_links_and_folders_that_are_not_read_are_counted():
    vault = {"Ida.md": "Rows", ".trash/a.md": "Old", ".git/HEAD": "main", ".git/refs/a": "1"}
    packed = io.BytesIO(zipped(vault))
    with zipfile.ZipFile(packed, "a") as archive:
        (link := zipfile.ZipInfo("Tom.md")).external_attr = 0o120777 << 16
        archive.writestr(link, "../Tom.md")
    result = load(packed.getvalue())
    assert result.texts == ["Ida\nRows"]
    assert sorted(skip.position for skip in result.of(Skipped)) == [".git", ".trash", "Tom.md"]


@pytest.mark.parametrize(
    "text",
    [
        "~" * 500_000 + "`",
        "19/05/2025, 09:00 - Ida: Well" + " " * 500_000 + "then",
        "19/05/2025, 09:00 - Ida: Well\n" + "\u200e" * 500_000,
    ],
    ids=["tildes", "spaces", "marks"],
)
def test_a_long_run_of_one_character_does_not_stall_a_reader(text):
    """A pattern that backtracks over the run would take hours."""
    assert load(text, "a.txt").texts
