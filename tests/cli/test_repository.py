import pytest

from app.cli.repository import find

SHOP = "repos/example.com/acme/shop"


@pytest.mark.parametrize(
    "remote",
    [
        "https://example.com/acme/shop",
        "https://ida:hunter2@Example.com:8443/Acme/Shop.git/",
        "https://ida:pa/ss@w#rd@example.com/acme/shop.git?private_token=hunter2",
        "ssh://git@example.com:2222/acme/shop.git",
        "example.com:/acme/shop.git",
    ],
)
def test_every_spelling_of_a_remote_is_one_namespace(project, git, remote):
    git(project, "remote", "set-url", "origin", remote)
    assert find(project).namespace == SHOP


def test_worktrees_clones_and_subfolders_share_it(project, git, tmp_path):
    git(project, "commit", "--allow-empty", "-m", "Start")
    git(project, "worktree", "add", str(tmp_path / "branch"))
    git(tmp_path, "clone", str(project), "copy")
    (project / "src").mkdir()
    for folder in (tmp_path / "branch", tmp_path / "copy", project / "src"):
        assert find(folder).namespace == SHOP
    assert find(tmp_path / "branch").root == tmp_path / "branch"


def test_two_repositories_with_one_folder_name_differ(git, tmp_path):
    one, other = tmp_path / "a/api", tmp_path / "b/api"
    git(one, "init")
    git(other, "init")
    before = find(one).namespace
    assert before.startswith("repos/local/api-")
    assert before != find(other).namespace
    git(one, "commit", "--allow-empty", "-m", "Start")
    git(one, "worktree", "add", str(tmp_path / "branch"))
    assert find(tmp_path / "branch").namespace == before


def test_the_namespace_can_be_chosen_and_is_never_too_long(project, git):
    git(project, "remote", "set-url", "origin", f"https://example.com/{'deep/' * 80}shop")
    assert len(find(project).namespace) <= 255
    git(project, "config", "reverie.namespace", "acme/shop")
    assert find(project).namespace == "acme/shop"


def test_a_home_folder_under_git_is_no_project(home, git):
    git(home, "init")
    assert find(home / "Documents") is None
