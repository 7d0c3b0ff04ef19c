"""The manual's nginx configuration, with only its name, ports and certificate changed."""

import http.client
import subprocess

import pytest

from solitaire.middleware.limits import WRONG_PASSWORDS
from tests.site.homes import PASSWORD, publish, signed_in
from tests.sites import ROOT, Visitor, free_port, is_listening, wait_until


@pytest.fixture
def proxied(home, tmp_path, monkeypatch):
    backend, plain, secure = free_port(), free_port(), free_port()
    config = (ROOT / "docs/nginx.conf").read_text()
    for old, new in {
        ":8000": f":{backend}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/ssl/example.org": str(tmp_path),
        "example.org": "localhost",
    }.items():
        assert old in config
        config = config.replace(old, new)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid {tmp_path}/pid; error_log {tmp_path}/error.log;"
        f"events {{}} http {{ access_log {tmp_path}/access.log; {config} }}"
    )
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run(f"{certify} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setattr(Visitor, "certificate", str(tmp_path / "fullchain.pem"))
    home.add_editor()
    public = f"https://localhost:{secure}"
    variables = {"SOLITAIRE_PUBLIC_URL": public, "SOLITAIRE_TRUSTED_PROXIES": "127.0.0.1"}
    with (
        home.serving(port=backend, **variables) as site,
        subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx,
    ):
        try:
            wait_until(lambda: is_listening(secure), seconds=30)
            site.url = public
            yield site, plain
        finally:
            nginx.terminate()


def test_the_site_works_behind_nginx(proxied, monkeypatch, tmp_path):
    site, plain_port = proxied
    page = site.get("/id/")
    assert page.headers["Content-Encoding"] == "br"
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert f'rel="canonical" href="{site.url}/id/"' in page.text
    assert site.get("/id/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304

    plain = http.client.HTTPConnection("localhost", plain_port)
    plain.request("GET", "/id/")
    assert plain.getresponse().headers["Location"] == f"{site.url}/id/"

    monkeypatch.setattr(http.client, "_MAXLINE", 300_000)
    assert site.get("/play/?deal=1&moves=" + "d%2C%20" * 20_000).status_code == 302

    editor = signed_in(site)
    assert all(cookie.secure for cookie in editor.cookies)
    publish(editor, "baru")
    assert site.get("/id/baru/").status_code == 200

    guesser = Visitor(site)
    for number in range(WRONG_PASSWORDS):
        guesser.headers["X-Forwarded-For"] = f"192.0.2.{number}"  # which must not hide them
        guesser.submit("/admin/login/", username="sari", password="?")
    assert guesser.submit("/admin/login/", username="sari", password=PASSWORD).status_code == 429

    site.process.kill()
    site.process.wait()
    assert site.get("/id/cari/?q=rahasia").status_code == 502
    logged = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "rahasia" not in logged
    assert "127.0.0.1" not in logged
