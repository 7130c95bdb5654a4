"""What a reader does in a tab of Chromium."""


def texts(tab, selector):
    return tab.value(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")


def ids(tab):
    return texts(tab, ".item .about a")


def click(tab, selector, number=0):
    """Returns once the new fragment has been taken up."""
    element = f"document.querySelectorAll({selector!r})[{number}]"
    tab.value(f"new Promise((done) => {{ onhashchange = () => done(); {element}.click(); }})")


def press(tab, key, code, text=""):
    for kind in ("keyDown", "keyUp"):
        tab.send(
            "Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code, text=text
        )


def type_keys(tab, keys):
    """A line break is Enter."""
    for key in keys:
        press(tab, *(("Enter", 13, "\r") if key == "\n" else (key, ord(key.upper()), key)))


def choose(tab, name, value):
    box = f"document.getElementById({name!r})"
    tab.value(f"{box}.value = {value!r}; {box}.dispatchEvent(new Event('input'))")


def back(tab):
    tab.value("new Promise((done) => { onpopstate = () => setTimeout(done); history.back(); })")


def script_errors(tab):
    return [e for e in tab.events if e["method"] in ("Log.entryAdded", "Runtime.exceptionThrown")]
