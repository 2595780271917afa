"""The dashboard over plain HTTP, as a browser without scripts would use it."""

import html
import re

import httpx

from tests.harness import TLS

CSRF = re.compile(r'name="csrf" value="(\w+)"')


class Visitor(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, timeout=120, verify=TLS)

    def csrf(self):
        return CSRF.search(self.get("/ui/sign-in").text)[1]

    def submit(self, path, **fields):
        return self.post(path, data={"csrf": self.csrf(), **fields})

    def hidden(self, path):
        """The fields that every form on that page has."""
        fields = re.findall(r'name="(csrf|once|from)" value="([^"]*)"', self.read(path))
        return {name: html.unescape(value) for name, value in fields}

    def sign_in(self, key, **fields):
        return self.submit("/ui/sign-in", api_key=key or "", **fields)

    def read(self, path, **query):
        response = self.get(path, params=query or None)
        assert response.status_code == 200, response.text
        return response.text

    @property
    def is_signed_in(self):
        return self.get("/ui/connect").status_code == 200


def problem_at(reply, field):
    found = re.search(rf'id="{field}-problem" role="alert">([^<]*)', reply.text)
    assert found, reply.text
    return html.unescape(found[1])


def signed_in(api):
    visitor = Visitor(api.url)
    assert visitor.sign_in(api.key).status_code == 303
    return visitor
