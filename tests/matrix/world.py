"""A tenant that holds some of everything, and a view of all its rows."""

from importlib import import_module
from pathlib import Path

AREAS = [
    import_module(f"tests.matrix.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("entries_*.py"))
]


def populate(service, api):
    """Returns the ids that entries refer to."""
    ids = {}
    for area in AREAS:
        if hasattr(area, "seed"):
            ids |= area.seed(service, api)
    return ids


def rows_of(service, api):
    """Every row of the tenant's, as (table, text)."""
    tables = service.sql(
        "SELECT attrelid::regclass::text FROM pg_attribute JOIN pg_class c ON c.oid = attrelid "
        "WHERE attname = 'tenant_id' AND relkind = 'r' AND relnamespace = 'reverie'::regnamespace"
    )
    # Even a refused request is a use of its key.
    rows = "SELECT '{0}', (to_jsonb(t) - 'last_used_at')::text FROM {0} t WHERE tenant_id = $1"
    each = (rows.format(name) for (name,) in tables)
    return {tuple(row) for row in service.sql(" UNION ALL ".join(each), api.tenant_id)}
