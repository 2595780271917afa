"""Runs an ASGI app on a free loopback port, in a thread."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn


@contextmanager
def serving(app, lifespan="auto"):
    """Yield the app's address, such as http://127.0.0.1:43211, once it has started."""
    config = uvicorn.Config(
        app, lifespan=lifespan, log_config=None, proxy_headers=False, timeout_graceful_shutdown=5
    )
    server = uvicorn.Server(config)
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            while not server.started:
                assert thread.is_alive(), "the app failed to start"
                time.sleep(0.005)
            yield url
        finally:
            server.should_exit = True
            thread.join()
