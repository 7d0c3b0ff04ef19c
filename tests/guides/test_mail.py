"""A real site and a real mail server on loopback, which accepts, refuses or says nothing."""

import email
import re
import socket

import pytest

from tests.sites import Visitor, script, serving, wait_until

ACCOUNTS = """
from django.contrib.auth.models import Group, User
from django.test import Client
from tests.guides.editing import add_guide
sari = User.objects.create_user("sari", "sari@example.org")
sari.groups.add(Group.objects.get(name="Writers"))
for user in sari, User.objects.create_superuser("admin"):
    (client := Client()).force_login(user)
    print(client.cookies["sessionid"].value)
print(add_guide("raja").pk)
"""


def answer(mailbox, greeting="220 ready", login="235 welcome"):
    """Serve one connection, and give the message if one came."""
    replies = {"EHLO": "250-hello\r\n250 AUTH PLAIN", "AUTH": login, "DATA": "354 go on"}
    connection, mail = mailbox.accept()[0], b""
    with connection, connection.makefile("rb") as lines:
        connection.sendall(f"{greeting}\r\n".encode())
        for line in lines:
            command = line[:4].decode().upper()
            reply = "221 bye" if command == "QUIT" else replies.get(command, "250 ok")
            connection.sendall(f"{reply}\r\n".encode())
            if command == "DATA":
                mail = b"".join(iter(lines.readline, b".\r\n"))
                connection.sendall(b"250 ok\r\n")
            if command == "QUIT" or reply.startswith("535"):
                break
    return email.message_from_bytes(mail)


@pytest.fixture
def mailbox():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(120)
        yield server


def test_review_goes_on_whatever_the_mail_server_does(data_dir, mailbox):
    *sessions, page = script(data_dir, ACCOUNTS).split()
    url = f"smtp://user:secret@127.0.0.1:{mailbox.getsockname()[1]}"
    with serving(data_dir, SOLITAIRE_MAIL_URL=url) as site:
        writer, admin = Visitor(site), Visitor(site)
        for visitor, session in zip((writer, admin), sessions, strict=True):
            visitor.get("/admin/login/")
            visitor.cookies["sessionid"] = session

        def submit_and_approve(title):
            form = {"title": title, "slug": "raja", "body-count": 0, "action-submit": 1}
            assert writer.submit(f"/admin/pages/{page}/edit/", **form).status_code == 302
            approve = rf"/admin/pages/workflow/action/{page}/approve/\d+/"
            assert admin.submit(re.search(approve, admin.get("/admin/").text)[0]).status_code == 302
            assert title in site.get("/id/raja/").text

        submit_and_approve("Diterima")
        mail = answer(mailbox)
        links = re.findall(r"http\S+", mail.get_payload(decode=True).decode())
        assert mail["To"] == "sari@example.org"
        assert links == [f"{site.url}/id/raja/", f"{site.url}/admin/account/#tab-notifications"]

        for cause, how in [("535", {"login": "535 wrong"}), ("421", {"greeting": "421 busy"})]:
            submit_and_approve(f"Ditolak {cause}")
            answer(mailbox, **how)
            wait_until(lambda cause=cause: f"({cause}, " in admin.get("/admin/").text)
            assert f"({cause}, " in site.log.read_text()

        submit_and_approve("Ditunggu")
        with mailbox.accept()[0] as silent:
            assert Visitor(site).report("a" * 32).ok
            silent.setblocking(False)
            with pytest.raises(BlockingIOError):  # the site is still waiting for a greeting
                silent.recv(1)
        wait_until(lambda: "SMTPServerDisconnected" in admin.get("/admin/").text)
        assert "SMTP" not in writer.get("/admin/").text
