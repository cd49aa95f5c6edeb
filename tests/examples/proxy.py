"""A proxy on loopback, in front of a test's own server, that fails on demand."""

import select
import socket
import socketserver
import threading
from contextlib import suppress

BAD_GATEWAY = (
    b"HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nContent-Length: 8\r\n"
    b"Connection: close\r\n\r\n<h1>502\n"
)


class Proxy(socketserver.ThreadingTCPServer):
    """Set `fault` to "502", to "silence", or to "silent stream". Silence is for good."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.port, self.fault, self.streams = port, None, 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.port)) as origin:
            self.relay(self.request, origin, self.server)

    def relay(self, client, origin, proxy):
        is_stream = False
        while True:
            ready, _, _ = select.select([client, origin], [], [], 0.05)
            if proxy.fault == "502" and is_stream:
                return
            if proxy.fault == "silence" or (proxy.fault == "silent stream" and is_stream):
                while client.recv(65536):
                    pass
                return
            for side in ready:
                if not (data := side.recv(65536)):
                    return
                if side is client and proxy.fault == "502":
                    client.sendall(BAD_GATEWAY)
                    return
                if side is origin and b"text/event-stream" in data:
                    is_stream = True
                    proxy.streams += 1
                (origin if side is client else client).sendall(data)
