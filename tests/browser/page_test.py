"""page_test.py FUZZ2048 SCREENSHOTS: the HTML report in headless Chromium."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

COMMAND, SCREENSHOTS = (Path(word).resolve() for word in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HOSTILE_NAME = "<img src=x onerror=document.title=1>.py"
HOSTILE_OUTPUT = "</pre><script>document.title=2</script>"


def write_report(folder):
    (folder / HOSTILE_NAME).write_text(f"print({HOSTILE_OUTPUT!r})")
    (folder / "wide.py").write_text(
        (EXAMPLES / "right/solution.py").read_text() + "assert n < 20\n")
    for name in ("wrong/merge_twice.cpp", "right/rotate.c"):
        shutil.copy(EXAMPLES / name, folder)
    subprocess.run([COMMAND, "check", "merge_twice.cpp", "rotate.c", "wide.py",
                    HOSTILE_NAME, "--runs=60", "--seed=1", "--html=page.html"],
                   cwd=folder, capture_output=True)
    return folder / "page.html"


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run",
             "disable-background-networking", "disable-component-update",
             "disable-sync"] + (["no-sandbox"] if os.geteuid() == 0 else [])
    for flag in flags:
        options.add_argument("--" + flag)
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                            options=options)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.page = write_report(Path(folder))
        cls.browser = cls.enterClassContext(start_browser())
        SCREENSHOTS.mkdir(exist_ok=True)

    def setUp(self):
        self.resize(1000, 1300)
        self.browser.get(self.page.as_uri())

    def resize(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1,
            "mobile": width < 500})

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def step_shown(self):
        [step] = self.all("#subject0 .step:not([hidden])")
        return step

    def test_hostile_text_stays_text(self):
        self.assertEqual(self.browser.title, "fuzz2048 report")
        self.assertEqual(len(self.all("img, script")), 1)
        for text in (HOSTILE_NAME, HOSTILE_OUTPUT):
            self.assertIn(text, self.all("main")[0].text)

    def test_needs_no_other_file(self):
        self.assertEqual(self.all("[src], link, a:not([href^='#'])"), [])

    def test_opens_at_the_wrong_move_and_steps_by_keyboard(self):
        self.browser.save_screenshot(str(SCREENSHOTS / "desktop.png"))
        wrong = self.step_shown().text
        self.assertIn("The results differ", wrong)
        self.press(*[Keys.TAB] * 9)
        self.assertEqual(self.browser.switch_to.active_element.text,
                         "Previous")
        self.press(*[Keys.ENTER] * 5)
        self.assertIn("Move 1 of", self.step_shown().text)
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("Move 2 of", self.step_shown().text)

    def test_sorts_by_keyboard(self):
        def column(number):
            return [cell.text for cell in
                    self.all(f".class td:nth-child({number})")]
        self.press(*[Keys.TAB] * 4, Keys.ENTER)
        self.assertEqual(column(4), ["", "1", "3", "20"])
        self.press(Keys.ENTER)
        self.assertEqual(column(3),
                         ["runtime-error", "merge-twice", "bad-output", ""])

    def test_differences_show_without_colour(self):
        cells = self.all("#subject0 .differs")
        self.assertEqual({cell.value_of_css_property("outline-style")
                          for cell in cells}, {"dashed"})

    def test_fits_a_phone(self):
        self.resize(360, 1600)
        self.browser.save_screenshot(str(SCREENSHOTS / "phone.png"))
        self.assertLessEqual(self.browser.execute_script(
            "return document.documentElement.scrollWidth"), 360)


unittest.main(argv=sys.argv[:1])
