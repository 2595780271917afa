from tests.cli.conversation import SHOP
from tests.core.text.test_inert import SLY, is_inert


def test_hooks_rules_files_and_the_terminal_get_inert_text(reverie, signed_in, project, chat):
    signed_in.store(SLY, type="semantic", namespace=SHOP)
    for block in (chat.send("SessionStart"), chat.send("UserPromptSubmit", prompt="deploy when?")):
        inside = block.removeprefix("<reverie-memories>").removesuffix("</reverie-memories>")
        assert is_inert(inside)
    reverie("sync")
    assert is_inert((project / "CLAUDE.md").read_text())
    assert is_inert(reverie("recall", "deploy").out)
    assert reverie("list", "--json").json["memories"][0]["content"] == SLY
