"""Works the real program, and listens on a private AT-SPI bus for what a screen reader is told."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time

HOME = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.pop("AT_SPI_BUS_ADDRESS", None)
os.environ.update(
    XDG_CONFIG_HOME=HOME.name,
    XDG_DATA_HOME=HOME.name,
    XDG_RUNTIME_DIR=HOME.name,
    GSETTINGS_BACKEND="memory",
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1",
)

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

heard = []


def hear(event):
    """Only what Orca speaks: an announcement's own text, or the name of a notification."""
    if event.type == "object:announcement":
        heard.append(str(event.any_data))
    elif event.detail1:
        # An item that has gone by the time it is asked about says nothing.
        with contextlib.suppress(GLib.Error):
            if event.source.get_role() == Atspi.Role.NOTIFICATION:
                heard.append(event.source.get_name())


def wait_for(condition, what, meanwhile=lambda: None):
    for tick in range(1200):
        while GLib.MainContext.default().iteration(False):
            pass
        if condition():
            return
        if tick % 20 == 0:
            meanwhile()
        time.sleep(0.05)
    sys.exit(f"Never {what}. Heard: {heard}")


def has_bus():
    call = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner")
    name = GLib.Variant("(s)", ("org.a11y.Bus",))
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*call, name, None, 0, -1)[0]


def expect(words, *keys, again=False):
    def press():
        subprocess.run(["xdotool", "mousemove", "5", "100", "key", *keys], check=True)

    heard.clear()
    if not again:
        press()
    wait_for(lambda: any(words in text for text in heard), f"heard “{words}”", press if again else lambda: None)
    print(f"heard: {heard}")


def main(program):
    started = [subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])]
    try:
        wait_for(has_bus, "saw the bus")
        listener = Atspi.EventListener.new(hear)
        listener.register("object:announcement")
        listener.register("object:state-changed:showing")
        started.append(subprocess.Popen([program, "--lang", "en", "--puzzle", "subset", "--window", "1280x720"]))
        window = subprocess.check_output(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Tansaku$"]).split()[0]
        subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)
        expect("solution", "End", again=True)
        expect("r1c1", "ctrl+1", "ctrl+d", "Right")
        expect("r1c2", "Right")
        expect("Copied.", "ctrl+c")
    finally:
        for process in reversed(started):
            process.terminate()
            process.wait()


if __name__ == "__main__":
    main(sys.argv[1])
