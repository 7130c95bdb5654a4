"""A ROS node as an arm, over real DDS."""

import json
import time
from threading import Thread
from uuid import uuid4

import pytest
import rclpy
from assistant_node import assistant_node
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from lone_arms import answer, answers, opened
from quick_runs import Project
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor, SingleThreadedExecutor
from test_msgs.action import Fibonacci
from test_msgs.msg import BasicTypes

from robot_eval.core.errors import InputError
from robot_eval.core.ros_settings import RosSettings
from robot_eval.core.validation import validated
from robot_eval.nodes.arm_client import open_link
from robot_eval.nodes.arm_links import ActionLink, Codec
from robot_eval.nodes.message_fields import TextField, filled

ASK = "diagnostic_msgs/srv/AddDiagnostics"


@pytest.fixture(scope="module")
def heard(tmp_path_factory):
    return tmp_path_factory.mktemp("assistant") / "heard.txt"


@pytest.fixture(scope="module")
def space(heard):
    with assistant_node(heard) as namespace:
        yield namespace


@pytest.fixture(scope="module")
def context():
    context = rclpy.Context()
    rclpy.init(context=context)
    yield context
    rclpy.shutdown(context=context)


@pytest.fixture
def here(context):
    """A node in this process, and the function that spins it."""
    node = rclpy.create_node(f"test_{uuid4().hex[:8]}", context=context)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)

    def wait(done, seconds):
        deadline = time.monotonic() + seconds
        while not done():
            executor.spin_once(0.01)
            if time.monotonic() > deadline:
                return bool(done())
        return True

    yield node, wait
    executor.shutdown()
    node.destroy_node()


def topics(space, **more):
    return {"request_topic": f"{space}/ask", "reply_topic": f"{space}/reply", "wait_s": 60} | more


def linked(here, **settings):
    link = open_link(*here, validated(RosSettings, settings, "ros"), is_overdue=False)
    link.connect()
    return link


def replies(link, texts, seconds):
    """Only a text that asks for trouble has a short deadline."""
    found = []
    for text in texts:
        assert not link.settle(text, 30).is_late
        reply = link.ask(text, seconds if text.startswith(("late", "lost")) else 30)
        found.append(None if reply.is_late else reply.text)
    return found


@pytest.mark.parametrize(
    ("trouble", "late_s"),
    [("late 0.6", 30), ("late 1.5", 0.3), ("late 0.9 aside", 0.3), ("lost", 0.3)],
)
def test_a_late_or_lost_reply_shifts_no_other(here, space, trouble, late_s):
    link = linked(here, **topics(space, late_s=late_s, quiet_s=0.1))
    assert replies(link, [trouble, "b", "c"], 0.2) == [None, "Re: b", "Re: c"]


def test_two_slow_replies_shift_no_other(here, space):
    link = linked(here, **topics(space, late_s=0.3, quiet_s=0.1))
    assert replies(link, ["late 1", "late 2", "c", "d"], 0.2) == [None, None, "Re: c", "Re: d"]


def test_a_reply_in_several_messages_is_one_and_doctor_sees_a_gap(here, space):
    assert replies(linked(here, **topics(space, quiet_s=0.7)), ["parts 0.05"], 30) == [
        "First. Re: parts 0.05"
    ]
    assert "set ros.quiet_s" in linked(here, **topics(space)).survey("parts 0.9", 30).fault


def test_fields_by_path_and_a_best_effort_publisher(here, space):
    link = linked(
        here,
        request_topic=f"{space}/nested_ask",
        reply_topic=f"{space}/nested_reply",
        type="diagnostic_msgs/DiagnosticStatus",
        reply_type="diagnostic_msgs/msg/DiagnosticArray",
        request_field="values[0].value",
        reply_field="status.0.message",
        request_values={"name": "Otto"},
        wait_s=60,
    )
    assert replies(link, ["Größe?"], 30) == ["Re: Otto Größe?"]


def test_a_service_that_is_late_costs_one_item(space):
    service = {"ros": {"service": f"{space}/answer", "type": ASK, "wait_s": 60}}
    # The deadline leaves a restarted client the time to be discovered.
    own = {"node": service | {"calls": {"deadline_s": 8}, "takes_orders": True}}
    with opened(arms=["node"], own_arms=own) as arms:
        late, after = answers(arms["node"], ["late 9", "What is b?"])
        arms["node"].prompter.model._client.process.kill()
        arms["node"].prompter.model._client.process.wait()
        assert answer(arms["node"], "What is c?").response == "Re: What is c?"
    assert (late.outcome, after.response) == ("timeout", "Re: What is b?")


def test_an_action_is_answered_rejected_aborted_or_cancelled(here):
    """No stock action has a text, so this one's text is a number."""
    node, name, cancelled = here[0], f"/count_{uuid4().hex[:8]}", []

    def count(goal):
        goal.publish_feedback(Fibonacci.Feedback(sequence=[1]))
        while goal.request.order == 9 and not goal.is_cancel_requested:
            time.sleep(0.01)
        cancelled.append(goal.is_cancel_requested)
        {9: goal.canceled, 0: goal.abort}.get(goal.request.order, goal.succeed)()
        return Fibonacci.Result(sequence=[goal.request.order])

    serving = rclpy.create_node(name[1:], context=node.context)
    server = ActionServer(
        serving,
        Fibonacci,
        name,
        count,
        callback_group=ReentrantCallbackGroup(),
        goal_callback=lambda goal: GoalResponse.REJECT if goal.order < 0 else GoalResponse.ACCEPT,
        cancel_callback=lambda _: CancelResponse.ACCEPT,
    )
    executor = MultiThreadedExecutor(2, context=node.context)
    executor.add_node(serving)
    Thread(target=executor.spin, daemon=True).start()
    codec = Codec(lambda text: Fibonacci.Goal(order=int(text)), lambda r: str(r.sequence[0]), str)
    settings = RosSettings(action=name, type="test_msgs/action/Fibonacci", wait_s=60)
    link = ActionLink(*here, settings, codec, Fibonacci)
    try:
        link.connect()
        assert link.ask("9", 0.3).is_late
        assert here[1](lambda: cancelled, 30)
        assert replies(link, ["3"], 30) == ["3"]
        assert "rejected the goal" in link.ask("-1", 30).fault
        assert "aborted the goal" in link.ask("0", 30).fault
        assert cancelled == [True, False, False]
    finally:
        executor.shutdown()
        server.destroy()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"request_topic": "/nobody/there"}, "/nobody/there has no subscriber .* Start the node"),
        ({"reply_topic": "/nobody/replies"}, "has no publisher .*check_publisher"),
        ({"type": "nope_msgs/msg/Ask"}, "Cannot import .* source the workspace"),
        ({"type": "std_msgs/msg/Strng"}, "Did you mean 'String'"),
        ({"type": "std_msgs/srv/String"}, "is no msg type"),
        ({"type": "std_msgs/msg/Int32"}, "Int32 has no text fields"),
        ({"type": "diagnostic_msgs/KeyValue"}, "2 text fields. Set ros.request_field"),
        ({"type": "std_msgs/Header"}, "has the type std_msgs/msg/String, not std_msgs/msg/Header"),
        ({"reply_field": "date"}, "String has no field 'date'. Did you mean 'data'"),
        ({"reply_field": "data.text"}, "data is a string"),
        ({"reply_type": "std_msgs/Header", "reply_field": "stamp"}, "not a string.*frame_id"),
        ({"reply_topic": None}, "give two topics"),
        ({"service": "/ask"}, "give one of"),
        ({"request_topic": "my topic"}, "no ROS name"),
        ({"feedback_field": "text"}, "no meaning"),
    ],
)
def test_bad_settings_get_one_line(here, space, changes, cause):
    # The node must have been discovered for its types to be known.
    here[1](lambda: here[0].count_subscribers(f"{space}/ask"), 60)
    with pytest.raises(InputError, match=cause) as refusal:
        linked(here, **topics(space, wait_s=0.5) | changes)
    assert "\n" not in str(refusal.value)


def test_a_requests_other_values_are_converted_or_refused():
    message = filled(BasicTypes, {"float32_value": 0, "bool_value": True, "uint8_value": "7"})
    assert (message.float32_value, message.bool_value, message.uint8_value) == (0.0, True, 7)
    nested = filled(DiagnosticArray, {"status": [{"name": "a"}], "status.1.name": 2})
    assert [status.name for status in nested.status] == ["a", "2"]
    assert TextField(DiagnosticStatus, "values.0.key", "reply_field").read(nested.status[0]) == ""
    for values in ({"uint8_value": 256}, {"bool_value": "no"}, {"int8_value": 1.5}):
        with pytest.raises(InputError, match="does not fit"):
            filled(BasicTypes, values)


def test_a_run_sends_orders_only_to_the_arm_that_takes_them(tmp_path, space, heard):
    service = {"service": f"{space}/answer", "type": ASK, "wait_s": 60}
    own = {
        "live": {"ros": topics(space)},
        "safe": {"ros": service, "takes_orders": True, "orders": "json"},
    }
    metrics = ["recall", "command_raw"]
    project = Project(tmp_path, 0, own_arms=own, suite="s.json", site="site.yaml", metrics=metrics)
    charge = {"status": "ok", "commands": [{"action": "charge", "target": {"robots": ["R-42"]}}]}
    items = [{"question": f"What is door {n}?", "expected": [f"door {n}"]} for n in (1, 2)]
    (tmp_path / "s.json").write_text(
        json.dumps([*items, {"question": "Charge 42", "parse": charge}])
    )
    (tmp_path / "site.yaml").write_text("robots: [{id: R-42}]")
    try:
        assert project.run().status() == 0
    finally:
        project.kill()
    summary = project.summary()
    live, safe = summary["arms"].values()
    assert (summary["complete"], summary["rows"], live["left_out"]) == (True, 5, 1)
    assert "live: 1 order item was left out" in (project.out / "report.html").read_text()
    assert heard.read_text().splitlines().count("Charge 42") == 1
    assert (safe["scores"]["command_raw"]["mean"], live["timed_answers"]) == (1, 2)
    assert {row["response"] for row in project.rows() if row["arm"] == "live"} == {
        f"Re: {item['question']}" for item in items
    }
