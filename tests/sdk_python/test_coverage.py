import inspect
import json
from pathlib import Path

import httpx
import pytest
from reverie_client import AsyncReverie, NotFound, Reverie

SPEC = json.loads((Path(__file__).parents[2] / "openapi/openapi.json").read_text("utf-8"))


def methods(kind):
    found = inspect.getmembers(kind, inspect.isfunction)
    return {name: method for name, method in found if name[0] != "_" and "close" not in name}


def test_every_operation_has_a_method_that_requests_it():
    sent = set()

    def refuse(request):
        sent.add(f"{request.method} {request.url.path}")
        return httpx.Response(404)

    http = httpx.Client(transport=httpx.MockTransport(refuse))
    client = Reverie("http://127.0.0.1", "key", http_client=http)
    for name, method in methods(Reverie).items():
        if name not in ("user", "store_messages", "export_file"):
            _, *parameters = inspect.signature(method).parameters.values()
            needed = [
                p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD
            ]
            with pytest.raises(NotFound):
                list(method(client, *(b"x" if n == "file" else f"{{{n}}}" for n in needed)))
    paths = {path: verbs for path, verbs in SPEC["paths"].items() if path.startswith("/v1/")}
    assert sent == {f"{verb.upper()} {path}" for path in paths for verb in paths[path]}


def test_both_halves_have_the_same_methods():
    def shapes(kind):
        return {name: list(inspect.signature(m).parameters) for name, m in methods(kind).items()}

    assert shapes(Reverie) == shapes(AsyncReverie)
