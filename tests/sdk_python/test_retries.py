import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import islice

import httpx
import pytest
from reverie_client import APIError, ConnectionFailed, RateLimited, Reverie, ServerError, TimedOut
from reverie_client._events import EventReader


def unreachable(request, deliver):
    raise httpx.ConnectError("refused")


def reply_lost(request, deliver):
    deliver(request).read()
    raise httpx.ReadError("reset")


def gateway_gave_up(request, deliver):
    deliver(request).read()
    return httpx.Response(504, text="<html>")


def answer(status, retry_after=""):
    return lambda request, deliver: httpx.Response(status, headers={"Retry-After": retry_after})


def cut_after(marker):
    def fault(request, deliver):
        response = deliver(request)

        def body():
            got = b""
            for chunk in response.iter_raw():
                if marker in (got := got + chunk):
                    break
            response.close()
            yield got[: got.index(marker) + len(marker)]
            raise httpx.ReadError("reset")

        return httpx.Response(200, content=body())

    return fault


@pytest.mark.parametrize("fault", [reply_lost, gateway_gave_up])
def test_a_store_whose_reply_is_lost_is_stored_once(client, network, fault):
    network.faults = [fault]
    assert client.store("Once")["deduplicated"]
    network.faults = [fault]
    client.store_messages([{"role": "user", "content": "yes"}] * 2, session="s")
    assert client.stats()["total"] == 3


@pytest.mark.parametrize("fault", [reply_lost, gateway_gave_up])
def test_a_write_that_could_happen_twice_is_never_sent_twice(client, network, fault):
    writes = [
        lambda: client.store_batch([{"content": city, "key": "home"} for city in ("Oslo", "Rome")]),
        lambda: client.start_import(b"A note", "note.txt"),
        lambda: client.create_key("one"),
        lambda: client.register("one"),
        lambda: client.delete(1),
        client.start_dream,
        client.take_snapshot,
    ]
    for write in writes:
        network.faults = [fault]
        with pytest.raises((ConnectionFailed, ServerError)):
            write()
    assert len(network.requests) == len(writes)


def test_what_was_never_carried_out_is_retried_whole(client, network):
    def refused_after_reading(request, deliver):
        assert b"A note" in b"".join(request.stream)
        return httpx.Response(429)

    network.faults = [unreachable, refused_after_reading]
    assert client.import_file(b"A note", "note.txt")["imported"] == 1
    assert len(client.list_imports()["imports"]) == 1


def test_retries_back_off_and_end(client, network):
    network.faults = [answer(503, "soon")] * 5
    with pytest.raises(ServerError, match="503"):
        client.recall("anything")
    first, second, third = network.waits
    assert 0 < first < second < third and len(network.requests) == 4


def test_retry_after_is_honoured_unless_it_is_too_long(client, network):
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=59), usegmt=True)
    network.faults = [answer(429, later), answer(429, "7"), answer(429, "3600")]
    with pytest.raises(RateLimited) as refused:
        client.start_dream()
    assert network.waits[0] > 8 and network.waits[1:] == [7]
    assert refused.value.retry_after == 3600


def test_a_reply_from_something_else_is_a_clear_error(client, network):
    network.faults = [answer(200)]
    with pytest.raises(APIError, match="address of a Reverie server"):
        client.stats()


def test_a_silent_server_times_out():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(TimedOut):
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        Reverie(url, "key", timeout=0.05, max_retries=0).stats()


def test_an_export_that_is_cut_off_leaves_the_old_file(client, network, tmp_path):
    (tmp_path / "all.json").write_text("old")
    network.faults = [cut_after(b"memories")]
    with pytest.raises(ConnectionFailed):
        client.export_file(tmp_path / "all.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_events_resume_through_an_outage_with_no_gap_or_repeat(client, api, network, monkeypatch):
    def store_meanwhile(_):
        api.batch(["One", "Two", "Three"])

    api.store("Before the stream began")
    monkeypatch.setattr("reverie_client._sync.client.sleep", store_meanwhile)
    network.faults = [cut_after(b"\r\n\r\n"), *[unreachable] * 6, cut_after(b'"id":3')]
    assert [event["id"] for event in islice(client.events(), 3)] == [2, 3, 4]


def test_an_event_may_be_split_anywhere():
    stream = ': ping\r\n\r\nid: 7\r\ndata: {"content": "é\u2028"}\r\n\r\n'.encode()
    reader = EventReader(None)
    events = [event for byte in stream for event in reader.feed(bytes([byte]))]
    assert (events, reader.after) == ([{"content": "é\u2028"}], 7)
