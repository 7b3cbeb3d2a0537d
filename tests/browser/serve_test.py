"""serve_test.py FUZZ2048 SCREENSHOTS: a learner at `serve`, in Chromium."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.ui import WebDriverWait

from browser import resize, start_browser

COMMAND, SCREENSHOTS = (Path(word).resolve() for word in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


class Learner(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = cls.enterClassContext(subprocess.Popen(
            [COMMAND, "serve", "--port=0"], stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)
        cls.address = server.stdout.readline().strip()
        SCREENSHOTS.mkdir(exist_ok=True)

    def open(self, language, width, height):
        self.browser = self.enterContext(start_browser(language))
        resize(self.browser, width, height)
        self.browser.get(self.address)

    def one(self, name):
        return self.browser.find_element(By.ID, name)

    def report(self):
        WebDriverWait(self.browser, 120, 0.1).until(
            lambda _: self.one("report").text and not self.one("status").text)
        return self.one("report").text

    def check(self, source):
        self.browser.execute_script(
            "arguments[0].value = arguments[1]", self.one("source"), source)
        self.one("source").send_keys(Keys.CONTROL, Keys.ENTER)
        return self.report()

    def test_tries_the_example_edits_it_and_is_told_what_changed(self):
        self.open("en", 900, 1500)
        self.one("example").send_keys(Keys.ENTER)
        self.assertRegex(self.report(), "(?s)merges a tile twice.*lines ran")
        self.browser.save_screenshot(str(SCREENSHOTS / "serve.png"))
        wrong = self.one("source").get_attribute("value")
        self.assertIn("still fails", self.check(wrong + "// again"))

        self.browser.refresh()
        self.assertEqual(self.one("source").get_attribute("value"),
                         wrong + "// again")
        self.assertIn("passes now; this one does not",
                      self.check("input()\nprint(8)\n"))
        self.assertRegex(
            self.check((EXAMPLES / "right/rotate.c").read_text()),
            r"(?s)passes now\..*No failure found")

    def test_opens_a_korean_file_on_a_korean_phone(self):
        self.open("ko", 360, 1900)
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        source = (EXAMPLES / "wrong/far_pair_right.py").read_text()
        (folder / "풀이.py").write_text("# 합치기\n" + source, "cp949")
        (folder / "a.png").write_bytes(b"\x89PNG\0")
        self.one("source").send_keys("typed")
        self.one("file").send_keys(str(folder / "a.png"))
        WebDriverWait(self.browser, 10).until(
            lambda _: "텍스트 파일이 아닙니다" in self.one("status").text)
        self.one("file").send_keys(str(folder / "풀이.py"))
        WebDriverWait(self.browser, 10).until(alert_is_present()).accept()
        WebDriverWait(self.browser, 10).until(
            lambda _: "합치기" in self.one("source").get_attribute("value"))
        self.one("check").click()
        self.assertRegex(self.report(), "(?s)풀이.py.*실행된 줄")
        self.browser.save_screenshot(str(SCREENSHOTS / "serve-phone.png"))
        self.assertLessEqual(self.browser.execute_script(
            "return document.documentElement.scrollWidth"), 360)


unittest.main(argv=sys.argv[:1])
