import functools
import http.server
import threading

import pytest


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """The cache of a user who has never run the game, at an awkward path."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "José Ñ/遊戲"))
    monkeypatch.delenv("GODOT", raising=False)
    return tmp_path / "José Ñ/遊戲/baluarte"


class FileHandler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers["Range"]))
        path = server.folder / self.path.lstrip("/")
        if not path.is_file():
            return self.send_error(404)
        data = path.read_bytes()
        start = int((self.headers["Range"] or "bytes=0-")[6:-1]) if server.honours_ranges else 0
        if start >= len(data):
            return self.send_error(416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data) - start))
        self.end_headers()
        self.wfile.write(data[start : server.cut_after.pop(path.name, None)])
        return None

    def log_message(self, *args):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves `server.folder` at `server.url`. `cut_after[name] = n` breaks one download short."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), FileHandler) as server:
        server.folder = tmp_path / "served"
        server.folder.mkdir()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.cut_after, server.honours_ranges = [], {}, True
        threading.Thread(target=functools.partial(server.serve_forever, 0.01)).start()
        yield server
        server.shutdown()
