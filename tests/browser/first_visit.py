"""A site with illustrated articles, and a count of every byte that it sends."""

import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.sites import script

SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
ARTICLES = """
from io import BytesIO
from django.core.files.images import ImageFile
from PIL import Image as Picture
from wagtail.images.models import Image
from guides.starter.install import find
from tests.guides.editing import add_guide, text

for n in range({count}):
    Picture.effect_noise((90, 60), 60).resize((900, 600)).save(file := BytesIO(), "JPEG")
    image = Image.objects.create(title="Foto", file=ImageFile(file, f"foto-{{n}}.jpg"))
    picture = "image", {{"image": image.pk, "alt": "Foto", "caption": ""}}
    add_guide(f"tulisan-{{n}}", picture, text("<p>Kartu.</p>"), parent=find("articles", "id"))
"""


def add_articles(data_dir, count):
    script(data_dir, ARTICLES.format(count=count))


@contextmanager
def counting(site, port):
    """Relays a port to the site. Its `bytes` are the answers so far, headers and all."""
    sockets = []

    def relay(source, target, chunks):
        with suppress(OSError):
            while chunk := source.recv(65536):
                chunks.append(len(chunk))
                target.sendall(chunk)
            target.shutdown(socket.SHUT_WR)

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", site.port)) as upstream:
                sockets.append(self.request)
                Thread(target=relay, args=[self.request, upstream, []], daemon=True).start()
                relay(upstream, self.request, self.server.chunks)

    class Server(ThreadingTCPServer):
        daemon_threads = True
        chunks = []
        bytes = property(lambda self: sum(self.chunks))

    with Server(("127.0.0.1", port), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
            for connection in sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
