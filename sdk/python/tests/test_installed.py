from importlib.resources import files


def test_the_package_is_installed_and_marked_as_typed():
    assert "site-packages" in str(files("reverie_client"))
    assert (files("reverie_client") / "py.typed").is_file()


def test_the_manual_runs(run_samples, client):
    run_samples("sdk-python.md")
    (found,) = client.user("ann").recall("What pet does she have?", limit=1)["memories"]
    assert "Biscuit" in found["content"]
