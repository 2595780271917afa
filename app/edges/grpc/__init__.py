"""The gRPC edge. Its libraries are an optional extra, so only `server` may import them."""
