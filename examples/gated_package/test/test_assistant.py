pytest_plugins = ["robot_eval.testing"]


def test_the_assistant_is_good_enough(assistant_gate):
    # To hold it against a stored run too, add baseline="../assistant/baseline".
    assistant_gate("../assistant/config.yaml")
