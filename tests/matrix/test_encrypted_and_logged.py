"""Every route and tool once more, so that none can miss the text codec or the verifiable log."""

import re
from base64 import b64encode
from itertools import groupby

from app.ops.verifiable.verify import verify_tenants
from tests.matrix.entry import OK, SECRET
from tests.matrix.world import AREAS, populate

KEY = b64encode(bytes(range(32))).decode()
CIPHERTEXT = re.compile(r"(\x01|\\u0001|%01)[el]")
ENDS_THE_TENANT = ("DELETE /v1/tenant", "POST /ui/delete-everything")
# The entries put their words in these too. docs/encryption.md lists them as readable.
READABLE = {
    *("memories.tags", "memories.session", "memories.source", "memories.source_id"),
    *("api_keys.name", "oauth_clients.name", "oauth_grants.client_name"),
    *("memory_tags.key", "app_names.name"),  # Copies of the tags and of the names of apps.
}


def columns_holding(service, pattern):
    tables = service.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'reverie'")
    each = (
        f"SELECT '{name}.' || c.key FROM {name} t, json_each_text(to_json(t)) c WHERE c.value ~* $1"
        for (name,) in tables
    )
    return {name for (name,) in service.sql(" UNION ".join(each), pattern)}


def stage_of(entry):
    """Reads, then writes, then those that leave less to write to."""
    if entry.scope == "read":
        return 0
    return 2 if re.search("(?i)delete|forget|undo|snapshots/", entry.name) else 1


def test_no_reply_holds_ciphertext_no_row_holds_words_and_the_log_stays_whole(start_service):
    service = start_service(master_key=KEY, verifiable_log=True, log_key=KEY)
    api = service.register()
    ids = populate(service, api)
    entries = [e for area in AREAS for e in area.ENTRIES if e.scope]
    entries = [e for e in entries if not e.name.startswith(ENDS_THE_TENANT)]
    for stage, group in groupby(sorted(entries, key=stage_of), stage_of):
        for entry in group:
            reply = entry.call(api, ids)
            # A write may find that an earlier one has taken what it needs.
            assert reply.status < 500 if stage else reply.status in (OK, entry.owner), entry.name
            assert not CIPHERTEXT.search(reply.text), entry.name
        service.run_jobs()
        assert columns_holding(service, f"{SECRET}|walrus") - READABLE == set()
        (report,) = service.run(verify_tenants(service.runtime, api.tenant_id))
        assert report.fault is None
