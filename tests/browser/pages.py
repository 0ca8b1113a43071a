"""Exports lessons with no display, and goes through the pages in headless Chromium."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

PROGRAM = sys.argv.pop(1)
CLI = str(Path(PROGRAM).with_name("tansaku-cli"))
LESSONS = sorted(Path(__file__).resolve().parents[2].glob("resources/lessons/*.lesson"),
                 key=lambda path: int(path.name.split("-")[0]))
SIZES = {"phone": (360, 740), "desktop": (1280, 720)}
MARKUP = "</script><img src=x onerror=alert(1)> @script@ &amp; <!-- \"探索\""
OWN = f"""lesson: {MARKUP}

slide: {MARKUP}
puzzle: queens-four
engine: rows
stop: first dead end
text: {MARKUP}
ask: Is it lost? {MARKUP}
answer: Yes. {MARKUP}
notes: For the speaker alone.
listing:
  {MARKUP}

slide: A cube
puzzle: queens-cube-4
engine: backtrack
stop: third record
show: board, icicle
view: cube=whole, yaw=-20, pitch=30

slide: A race
puzzle: subset-eight
race: enumerate, backtrack
terms: clock=nodes
stop: end

slide: An experiment
experiment: enumerate, backtrack
terms: from=4, to=8
stop: start
ask: Which grows faster?
"""

# Presses a button until it is spent, or so many times, and returns what each press showed.
WALK = """
const text = id => document.getElementById(id).textContent;
const button = document.getElementById(arguments[0]);
const seen = [];
for (;;) {
    const pictures = [...document.querySelectorAll(".picture svg")];
    seen.push({
        place: text("place"), skipped: text("skipped"), sentence: text("sentence"),
        line: document.querySelector("#code .marked")?.textContent ?? "",
        drawn: pictures.length > 0 && pictures.every(svg => svg.querySelector("path, rect, text, polyline")
            && !svg.querySelector("parsererror") && svg.getBoundingClientRect().height > 60)
    });
    if (button.getAttribute("aria-disabled") === "true" || seen.length > arguments[1]) return seen;
    button.click();
}"""
FITS = """const stage = document.getElementById("stage");
return document.documentElement.scrollWidth <= innerWidth && stage.scrollWidth <= stage.clientWidth
    && document.getElementById("transport").getBoundingClientRect().bottom <= innerHeight + 1"""


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage",
                     "host-resolver-rules=MAP * ~NOTFOUND", f"user-data-dir={cls.folder}/profile"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)
        (cls.folder / "own.lesson").write_text(OWN)
        cls.own = cls.export("own", cls.folder / "own.lesson")

    @classmethod
    def export(cls, name, *arguments):
        page = cls.folder / f"{name}.html"
        bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        subprocess.run([PROGRAM, "--lang", "en", *arguments, "--export", page], env=bare, check=True)
        return page

    def open(self, page, size):
        width, height = SIZES[size]
        command = self.browser.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": size == "phone"})
        command("Emulation.setTouchEmulationEnabled", {"enabled": size == "phone"})
        self.browser.get("about:blank")
        for log in ("performance", "browser"):
            self.browser.get_log(log)
        self.browser.get(page.as_uri())
        self.settle()

    def until(self, condition):
        WebDriverWait(self.browser, 60, 0.01).until(lambda _: condition())

    def settle(self):
        self.until(lambda: self.part("stage").get_attribute("aria-busy") == "false")

    def part(self, name):
        return self.browser.find_element("id", name)

    def text(self, name):
        return self.part(name).get_attribute("textContent")

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).send_keys(key).perform()
            self.settle()

    def touch(self, *points):
        for kind, at in [("touchStart", points[:1]), *(("touchMove", [point]) for point in points[1:]), ("touchEnd", [])]:
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in at]})

    def tap(self, name):
        box = self.part(name).rect
        self.touch((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def look(self, name):
        if folder := os.environ.get("TANSAKU_SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/page-{name}.png")

    def expect_silence(self, page):
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        asked = [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]
        # A data: address is a picture inside the file, such as the overview's pixels.
        self.assertEqual([url for url in asked if not url.startswith("data:")], [page.as_uri()])
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_every_built_in_lesson_is_small_and_goes_from_end_to_end(self):
        for number, source in enumerate(LESSONS, 1):
            page = self.export(f"lesson-{number}", "--lesson", str(number))
            self.assertLess(page.stat().st_size, 5_000_000, source.name)
            titles = [line.removeprefix("slide: ") for line in source.read_text().splitlines() if line.startswith("slide:")]
            for size in SIZES:
                self.open(page, size)
                for index, title in enumerate(titles, 1):
                    with self.subTest(lesson=number, slide=index, size=size):
                        self.check_slide(title, size)
                    self.look(f"{number}.{index}-{size}")
                    self.press(Keys.ARROW_RIGHT)
                self.expect_silence(page)

    def check_slide(self, title, size):
        self.assertEqual(self.text("title"), title)
        if self.text("question"):
            self.assertEqual(self.text("answer"), "")
            self.press(Keys.ARROW_RIGHT)
            self.assertNotEqual(self.text("answer"), "")
        self.assertNotRegex(self.text("words"), r"\{|not ready|ended before")
        self.assertTrue(self.browser.execute_script(FITS))
        own = self.part("timeline").get_attribute("value")
        steps = self.browser.execute_script(WALK, "back" if size == "phone" else "forward", 20)
        self.assertTrue(all(step["drawn"] for step in steps))
        if any(step["skipped"] for step in steps):
            self.assertIn("This run is sampled", self.text("remarks"))
        self.browser.execute_script(
            "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))", self.part("timeline"), own)

    def test_keys_step_a_whole_run_forwards_and_back(self):
        self.open(self.own, "desktop")
        self.assertEqual(self.text("answer"), "")
        self.press(Keys.ARROW_DOWN)
        self.assertEqual(self.text("answer"), "Yes. " + MARKUP, "stepping on gives the answer away")
        self.press(Keys.HOME)
        forwards = self.browser.execute_script(WALK, "forward", 999)
        last = len(forwards) - 1
        self.assertEqual([step["place"] for step in forwards], [f"Step {step} of {last}" for step in range(last + 1)])
        self.assertTrue(all(step["sentence"] for step in forwards))
        self.assertGreater(len({step["line"] for step in forwards}), 3)
        solved = subprocess.run([CLI, "solve", "queens", "--dim", "2", "--size", "4", "--goal", "classic", "--engine", "rows",
                                 "--json"], capture_output=True, check=True)
        self.assertEqual(self.browser.find_element("css selector", "#figures dd").text, str(json.loads(solved.stdout)["nodes"]))
        self.assertEqual(self.browser.execute_script(WALK, "back", 999), forwards[::-1])

        self.browser.execute_script("arguments[0].value = '10'", self.part("speed"))
        self.press(" ")
        self.until(lambda: int(self.part("timeline").get_attribute("value")) >= 4)
        ActionChains(self.browser).key_down(Keys.SHIFT).send_keys(" ").key_up(Keys.SHIFT).perform()
        self.until(lambda: self.text("place").startswith("Step 0 "))
        self.expect_silence(self.own)

    def test_a_finger_steps_reveals_and_turns_the_slides(self):
        self.open(self.own, "phone")
        asked = self.text("place")
        self.tap("back")
        self.until(lambda: self.text("place") != asked)
        self.tap("next")
        self.until(lambda: self.text("answer") != "")
        self.touch((300, 300), (200, 305), (90, 310))
        self.until(lambda: self.text("title") == "A cube")
        self.settle()
        self.touch((90, 300), (200, 305), (300, 310))
        self.until(lambda: self.text("title") == MARKUP)
        self.expect_silence(self.own)

    def test_a_cube_has_angles_and_contests_have_their_results(self):
        self.open(self.own, "desktop")
        self.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
        pictures = set()
        for index, button in enumerate(self.browser.find_elements("css selector", "figure:first-child .angles button")):
            button.click()
            pictures.add(self.browser.find_element("css selector", ".picture").screenshot_as_png)
            self.look(f"angle-{index}")
        self.assertEqual(len(pictures), 5)
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("Backtracking with bounds", self.text("sentence"))
        self.look("race")
        self.press(Keys.HOME)
        self.assertEqual(self.text("place"), "0 nodes")
        self.press(Keys.ARROW_RIGHT)
        self.assertNotIn("Every subset", self.text("panels"), "the plot waits for the answer")
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("10 of 10 runs", self.text("panels"))
        self.look("experiment")
        self.expect_silence(self.own)

    def test_a_teachers_text_stays_text_and_the_notes_stay_at_home(self):
        self.open(self.own, "phone")
        self.assertEqual([self.browser.title, self.text("title"), self.text("text")], [MARKUP] * 3)
        self.assertIn(MARKUP, self.text("listing"))
        self.assertEqual(self.browser.find_elements("css selector", "img"), [])
        self.assertNotIn("speaker", self.own.read_text())
        self.expect_silence(self.own)


if __name__ == "__main__":
    unittest.main()
