"""serve_test.py FUZZ2048 SCREENSHOTS: a learner at `serve`, in Chromium."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.ui import WebDriverWait

from browser import press, resize, set_theme, start_browser

COMMAND, SCREENSHOTS = (Path(word).resolve() for word in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
FAR_PAIR = (EXAMPLES / "wrong/far_pair_right.py").read_text()
# It fails at once, and then sleeps when it is watched.
SLOW_TO_WATCH = """import sys, time
input()
time.sleep(9 if sys.gettrace() else 0)
print(8)
"""


class Learner(unittest.TestCase):
    def setUp(self):
        SCREENSHOTS.mkdir(exist_ok=True)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.server = self.address = None

    def serve(self, *flags):
        """Starts the server, or starts it again on the same port."""
        port = urlsplit(self.address).port if self.server else 0
        self.stop()
        self.server = self.enterContext(subprocess.Popen(
            [COMMAND, "serve", f"--port={port}", *flags],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(self.server.terminate)
        self.address = self.server.stdout.readline().strip()

    def stop(self):
        if self.server:
            self.server.terminate()
            self.server.wait()

    def open(self, width, height, **options):
        self.browser = self.enterContext(start_browser(**options))
        resize(self.browser, width, height)
        self.browser.get(self.address)

    def one(self, name):
        return self.browser.find_element(By.ID, name)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def value(self, expression):
        return self.browser.execute_script("return " + expression)

    def wait(self, condition):
        return WebDriverWait(self.browser, 120, 0.1).until(
            lambda _: condition())

    def report(self):
        self.wait(lambda: not self.value("kept.isChecking"))
        return self.one("report").text

    def check(self, source):
        self.browser.execute_script(
            "editor.setValue(arguments[0]); editor.focus()", source)
        self.browser.switch_to.active_element.send_keys(
            Keys.CONTROL, Keys.ENTER)
        return self.report()

    def shoot(self, name):
        self.browser.save_screenshot(str(SCREENSHOTS / f"{name}.png"))

    def assert_fits_a_phone(self):
        self.assertLessEqual(
            self.value("document.documentElement.scrollWidth"), 360)
        self.assertEqual(self.value(
            "[...document.querySelectorAll('#report pre, #kept pre')]"
            ".filter((box) => box.scrollWidth > box.clientWidth).length"), 0)

    def test_tries_the_example_edits_it_and_is_told_what_changed(self):
        self.serve()
        self.open(900, 1500)
        self.one("example").send_keys(Keys.ENTER)
        self.assertRegex(self.report(), "(?s)merges only once.*lines ran")
        wrong = self.value("editor.getValue()")
        self.assertIn("still fails", self.check(wrong + "// again"))

        self.browser.refresh()
        self.assertEqual(self.value("editor.getValue()"), wrong + "// again")
        self.assertIn("merges only once", self.report())
        self.assertIn("passes now; this one does not",
                      self.check(wrong.replace("depth < 5", "depth < 1")))
        self.assertNotIn("last try", self.check("input()\nprint(8)\n"))

        self.one("clear").click()
        self.wait(lambda: alert_is_present()(self.browser)).accept()
        self.browser.refresh()
        self.assertEqual(self.value("editor.getValue()") + self.report(), "")

    def test_steps_through_the_lines_in_the_editor_beside_the_report(self):
        self.serve()
        self.open(1280, 800)
        self.check(FAR_PAIR)
        self.assertGreater(self.one("report").rect["x"], 600)
        self.assertTrue(self.all(".CodeMirror-linenumber"))
        self.assertTrue(self.all(".cm-keyword"))
        self.assertEqual(len(self.all(".ran-line")), 7)
        self.shoot("serve")

        self.all(".stepper .controls button")[1].click()
        self.assertEqual(self.value(
            "editor.lineInfo(9).bgClass"), "current-line")
        row = self.all(".step:not([hidden]) .board")[0]
        self.assertEqual(row.get_attribute("textContent").split(),
                         ["4", "just", "written", "just", "written2"])
        set_theme(self.browser, "dark")
        self.shoot("serve-dark")
        press(self.browser, Keys.ARROW_RIGHT)
        self.browser.refresh()
        self.assertIn("Write 2 of", self.all(".step:not([hidden])")[0].text)
        self.assertEqual(self.browser.switch_to.active_element.text, "Next")
        self.assertEqual(self.value(
            "performance.getEntriesByType('resource').filter((one) =>"
            "!one.name.startsWith(location.href)).length"), 0)

    def test_keeps_code_and_verdict_through_a_restart(self):
        self.serve()
        self.open(360, 700)
        verdict = self.check("input()\nprint(8)\n").splitlines()[1]
        self.stop()
        self.one("check").send_keys(Keys.ENTER)
        self.assertIn(verdict, self.report())
        self.assertIn("does not answer", self.one("status").text)

        self.serve()
        self.one("check").send_keys(Keys.ENTER)
        self.assertIn(verdict, self.report())
        self.assertIn("has a new address", self.one("status").text)
        self.assertLess(self.value(
            "byId('status').getBoundingClientRect().bottom"), 700)
        self.browser.refresh()
        self.assertRegex(self.one("main").text,
                         r"(?s)does not work.*print\(8\).*right answer")
        self.assert_fits_a_phone()
        self.shoot("serve-old-address")

        self.browser.get(self.address)
        self.assertIn("print(8)", self.value("editor.getValue()"))
        self.assertIn(verdict, self.report())
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.address)
        self.assertEqual(self.value("editor.getValue()"), "")

    def test_works_with_cookies_blocked_and_a_kept_address(self):
        flag = f"--secret-file={self.folder / 'secret'}"
        self.serve(flag)
        self.open(1280, 800, blocks_cookies=True)
        self.assertIsNone(self.value("storage"))
        self.assertIn("right answer", self.check("input()\nprint(8)\n"))
        self.serve(flag)
        self.browser.refresh()
        self.assertIn("print(8)", self.value("editor.getValue()"))
        self.assertIn("right answer", self.report())
        self.one("check").send_keys(Keys.ENTER)
        self.assertIn("still fails", self.report())

    def test_a_limit_after_the_verdict_leaves_it_standing(self):
        self.serve("--time=6")
        self.open(1280, 800)
        self.assertIn("right answer", self.check(SLOW_TO_WATCH))
        self.assertIn("Its verdict stands", self.one("status").text)

    def test_opens_a_korean_file_on_a_korean_phone(self):
        self.serve()
        self.open(360, 1900, language="ko")
        (self.folder / "풀이.py").write_text("# 합치기\n" + FAR_PAIR, "cp949")
        (self.folder / "a.png").write_bytes(b"\x89PNG\0")
        self.value("editor.setValue('typed')")
        self.one("file").send_keys(str(self.folder / "a.png"))
        self.wait(lambda: "텍스트 파일이 아닙니다" in self.one("status").text)
        self.one("file").send_keys(str(self.folder / "풀이.py"))
        self.wait(lambda: alert_is_present()(self.browser)).accept()
        self.wait(lambda: "합치기" in self.value("editor.getValue()"))
        self.one("check").send_keys(Keys.ENTER)
        self.assertRegex(self.report(), "(?s)풀이.py.*실행된 줄")
        self.shoot("serve-phone")
        self.assert_fits_a_phone()

        error = self.check("#include <stdio.h>\nint main() { return "
                           + "no_such_" * 20 + "; }")
        self.assertRegex(error, "solution.c.*빌드되지 않습니다")
        self.assertNotRegex(error, "풀이|시드")
        self.shoot("serve-error")
        self.assert_fits_a_phone()
        self.assertIn("범위를 벗어난 인덱스", self.check("print([][int(input())])"))


unittest.main(argv=sys.argv[:1] + sys.argv[3:])
