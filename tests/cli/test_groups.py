def test_filtering_by_metadata_and_listing_users(reverie, signed_in):
    signed_in.store("Kind of Blue", metadata={"year": 1959}, related_user="ida", namespace="jazz")
    signed_in.store("Blue", metadata={"year": 1971}, related_user="bo")
    early = ("--metadata", '{"year": {"$lt": 1960}}')
    for command in (["list"], ["recall", "blue"]):
        assert [m["id"] for m in reverie(*command, *early, "--json").json["memories"]] == [1]
    assert reverie("users", *early).out.splitlines()[1].split()[::2] == ["1", "ida"]
    assert "--cursor" in reverie("users", "--limit", 1).err
    assert reverie("namespaces", "--json").json["namespaces"][0]["namespace"] == "jazz"
