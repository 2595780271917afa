PLACES = [("ann", "a"), ("ann", "a/b"), ("bo", "a"), ("cy", None), ("di", "z"), (None, "a")]


def counts(api, groups, **query):
    page = api.ok("GET", f"/{groups}", params=query)
    name = "related_user" if groups == "users" else "namespace"
    return [(each[name], each["memory_count"]) for each in page[groups]], page["next_cursor"]


def test_users_and_namespaces_are_paged_and_count_only_what_is_visible(service, api):
    api.batch({"content": "x", "related_user": user, "namespace": path} for user, path in PLACES)
    api.ok("POST", "/memories/3/forget")
    assert counts(api, "users", limit=2) == ([("ann", 2), ("cy", 1)], "cy")
    assert counts(api, "users", limit=2, cursor="cy") == ([("di", 1)], None)
    assert counts(api, "users", namespace="a/b") == ([("ann", 1)], None)
    assert counts(api, "namespaces") == ([("a", 2), ("a/b", 1), ("z", 1)], None)
    assert counts(api.with_key(related_user="ann"), "namespaces") == ([("a", 1), ("a/b", 1)], None)

    service.clock.advance(days=2)
    edited = api.ok("PATCH", "/memories/1", json={"content": "y"})
    assert api.ok("GET", "/users")["users"][0]["last_activity"] == edited["updated_at"]
    api.ok("PATCH", "/tenant", json={"require_related_user": True})
    assert api.get("/users").status_code == 422
