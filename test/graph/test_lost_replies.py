"""Real graphs whose servers lose replies and requests, as Fast DDS does under load."""

import os

import pytest
from quick_runs import Project

# Each service passes over its first request, and loses the replies whose turn is listed.
LOSSY_SERVICES = """
import os, sys

if {"assistants", "scorer"} & set(sys.orig_argv):
    from collections import Counter
    from rclpy.service import Service

    calls, create, send = Counter(), Service.__init__, Service.send_response
    lost = {"ChangeState": range(99), "GetState": (1, 2, 4), "Trigger": range(99)}

    def __init__(self, *arguments, **keywords):
        create(self, *arguments, **keywords)
        serve = self.callback

        def callback(request, response):
            calls[self] += 1
            return serve(request, response) if calls[self] > 1 else response

        self.callback = callback

    def send_response(self, response, header):
        if calls[self] in lost[self.srv_type.__name__]:
            print("lost", self.srv_type.__name__, file=open(os.environ["LOSSES"], "a"))
        else:
            send(self, response, header)

    Service.__init__, Service.send_response = __init__, send_response
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(LOSSY_SERVICES)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("LOSSES", str(tmp_path / "losses.txt"))
    project = Project(tmp_path, 3, namespace=f"/lossy_{os.getpid()}")
    yield project
    project.kill()


def losses(project):
    return set((project.folder / "losses.txt").read_text().split()) - {"lost"}


def test_a_run_completes(project):
    run = project.run()
    assert run.status() == 0, run.output
    assert len(project.rows()) == 3
    assert losses(project) == {"ChangeState", "GetState", "Trigger"}


def test_a_session_brings_its_assistant_up(project):
    options = f"--config={project.config}", "--arm=ours", f"--out={project.out}"
    session = project.start("serve", *options)
    session.wait_for(lambda: "The assistant is ready" in session.output)
    assert losses(project) == {"ChangeState", "GetState"}
