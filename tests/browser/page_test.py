"""page_test.py FUZZ2048 SCREENSHOTS: the HTML report in headless Chromium."""
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.ui import WebDriverWait

from browser import press, resize, set_theme, start_browser

COMMAND, SCREENSHOTS = (Path(word).resolve() for word in sys.argv[1:3])
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HOSTILE_NAME = "<img src=x onerror=document.title=1>.py"
HOSTILE_OUTPUT = "</pre><script>document.title=2</script>"
HOSTILE = "</pre><img src=x>"
FAR_CORNER = """from game import Game
def move(board, direction):
    game = Game(board)
    game.play(direction)
    game.rows[19][19] = 0
    return game.rows
"""


def write_report(folder):
    (folder / HOSTILE_NAME).write_text(f"print({HOSTILE_OUTPUT!r})")
    (folder / "wide.py").write_text(
        (EXAMPLES / "right/solution.py").read_text() + "assert n < 20\n")
    for name in ("wrong/merge_twice.cpp", "right/rotate.c"):
        shutil.copy(EXAMPLES / name, folder)
    (folder / "swapped.cpp").write_text(
        (EXAMPLES / "wrong/swapped_index.cpp").read_text().replace(
            "next[c][w] = last * 2;", f"next[c][w] = last * 2;  // {HOSTILE}"))
    (folder / "far.py").write_text(FAR_CORNER)
    shutil.copy(EXAMPLES / "engines/python/game.py", folder)
    for words in (["check", "merge_twice.cpp", "rotate.c", "wide.py",
                   HOSTILE_NAME, "--csv=marks.csv", "--html=page.html"],
                  ["check", "swapped.cpp", "--html=seen.html"],
                  ["check", "swapped.cpp", "--lang=ko", "--html=ko.html"],
                  ["fuzz", "--coverage", "--html=campaign.html"],
                  ["fuzz", "--engine=far.py", "--size=20", "--html=far.html"]):
        subprocess.run([COMMAND, *words, "--runs=20", "--seed=1"],
                       cwd=folder, capture_output=True)
    return folder / "page.html"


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
        resize(self.browser, width, height)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        press(self.browser, *keys)

    def step_shown(self):
        return self.all("#subject0 .step:not([hidden])")[0].text

    def test_hostile_text_stays_text(self):
        self.assertTrue(self.browser.title.startswith("4 programs: 1 pass"))
        self.assertEqual(len(self.all("img, script")), 1)
        for text in (HOSTILE_NAME, HOSTILE_OUTPUT):
            self.assertIn(text, self.all("main")[0].text)

    def test_needs_no_other_file(self):
        self.assertEqual(self.all("[src], link, a:not([href^='#'])"), [])

    def test_tells_the_story_in_order_and_steps_by_keyboard(self):
        self.browser.save_screenshot(str(SCREENSHOTS / "desktop.png"))
        self.assertRegex(self.all("#subject0")[0].text,
                         "(?s)merges only once.*smallest board.*lines ran")
        self.all("#subject0 .controls button")[1].send_keys(Keys.ENTER)
        self.assertIn("Write 1 of", self.step_shown())
        self.browser.execute_script("scrollTo(0, document.body.scrollHeight)")
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("Write 2 of", self.step_shown())

    def test_a_running_page_keeps_its_sort_its_step_and_its_focus(self):
        (self.page.parent / "waits.py").write_text(
            "import time\ntime.sleep(600)\n")
        page = self.page.with_name("running.html")
        run = self.enterContext(subprocess.Popen(
            [COMMAND, "check", "merge_twice.cpp", "rotate.c", "waits.py",
             "--runs=20", "--time-limit=600", "--html", page],
            cwd=page.parent, stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL))
        self.addCleanup(run.terminate)
        wait = WebDriverWait(self.browser, 120)
        wait.until(lambda _: page.exists() and "row1" in page.read_text())
        self.resize(360, 600)
        self.browser.get(page.as_uri())
        self.browser.execute_script("""
            all('.class th')[0].click();
            all('.class th')[0].click();
            all('.controls button')[1].click();
            all('.controls button')[1].focus();""")
        wait.until(staleness_of(self.all("main")[0]))
        self.assertIn("rotate.c", self.all(".class td")[0].text)
        self.assertIn("Write 1 of", self.step_shown())
        self.assertEqual(self.browser.switch_to.active_element.text, "Next")
        self.assertEqual(self.browser.execute_script(
            "return all('.status')[0].getBoundingClientRect().top"), 0)
        self.browser.save_screenshot(str(SCREENSHOTS / "running.png"))

    def test_copies_the_command_and_says_where_to_run_it(self):
        self.browser.execute_script(
            "navigator.clipboard.writeText = (text) => window.copied = text")
        self.all("#subject0 .command + button")[0].click()
        self.assertRegex(self.browser.execute_script("return window.copied"),
                         r" repro \S+\.in merge_twice\.cpp$")
        self.assertIn(f"in the folder {self.page.parent}",
                      self.all("#subject0")[0].text)

    def test_links_back_to_the_row(self):
        self.all("#subject2 a")[0].click()
        self.assertIn("wide.py", self.all("tr:target")[0].text)

    def test_follows_a_dark_theme_and_speaks_korean(self):
        self.addCleanup(set_theme, self.browser, "light")
        set_theme(self.browser, "dark")
        self.browser.get(self.page.with_name("ko.html").as_uri())
        self.browser.save_screenshot(str(SCREENSHOTS / "korean.png"))
        self.assertEqual(
            self.all("body")[0].value_of_css_property("background-color"),
            "rgba(31, 28, 24, 1)")
        self.assertEqual(
            {button.get_attribute("textContent")
             for button in self.all("button")}, {"이전", "다음", "복사"})
        self.assertIn("실행된 줄", self.all(".step.beside")[0].text)

    def test_steps_through_a_wrong_move_beside_its_source(self):
        self.browser.get(self.page.with_name("seen.html").as_uri())
        self.browser.save_screenshot(str(SCREENSHOTS / "seen.png"))
        self.assertEqual(self.all("img"), [])

        def marked():
            return self.all(".step.beside:not([hidden]) mark")[0].text
        self.assertIn(HOSTILE, self.all(".step.beside")[0].text)
        self.press(Keys.ARROW_RIGHT)
        self.assertRegex(marked(), r"^36 *next\[w \+= step\]")
        self.assertTrue(self.all(".step.beside:not([hidden]) .written"))
        self.resize(360, 1600)
        self.assertLessEqual(self.browser.execute_script(
            "return document.documentElement.scrollWidth"), 360)

    def test_a_phone_shows_and_names_the_wrong_cell_of_a_large_board(self):
        self.resize(390, 2600)
        self.browser.get(self.page.with_name("far.html").as_uri())
        self.browser.save_screenshot(str(SCREENSHOTS / "large.png"))
        self.assertIn("row 20, column 20", self.all("article")[0].text)
        self.assertEqual({caption.rect["x"] for caption
                          in self.all("figcaption")}, {16})
        self.assertLessEqual(self.browser.execute_script(
            "return document.querySelector('.differs')"
            ".getBoundingClientRect().right"), 390)
        self.assertLessEqual(self.browser.execute_script(
            "return document.documentElement.scrollWidth"), 390)

    def test_copies_without_the_clipboard_of_a_secure_page(self):
        self.browser.execute_script(
            "Object.defineProperty(navigator, 'clipboard', {})")
        [button] = self.all("#subject0 .command + button")
        button.click()
        self.assertEqual(button.text, "Copied")

    def test_plots_a_campaign_and_marks_the_lines_that_it_missed(self):
        self.browser.get(self.page.with_name("campaign.html").as_uri())
        self.assertEqual(len(self.all(".plot polyline")), 3)
        self.all("details:has(mark) summary a")[0].click()
        self.assertRegex(self.all("details[open] :target")[0].text, r"^> \d+")
        self.browser.save_screenshot(str(SCREENSHOTS / "campaign.png"))

    def test_the_page_of_a_killed_campaign_says_that_it_is_old(self):
        page = self.page.with_name("killed.html")
        with subprocess.Popen([COMMAND, "fuzz", "--time=1h", "--html", page],
                              cwd=page.parent) as campaign:
            while not page.exists() and campaign.poll() is None:
                time.sleep(0.05)
            campaign.kill()
        for since, is_shown in (("9999999999", False), ("1", True)):
            page.write_text(re.sub(r'data-since="\d+"',
                                   f'data-since="{since}"', page.read_text()))
            self.browser.get(page.as_uri())
            [notice] = self.all("[data-since]")
            self.assertEqual(notice.is_displayed(), is_shown)

    def test_sorts_by_keyboard(self):
        def column(number):
            return [cell.text for cell in
                    self.all(f".class td:nth-child({number})")]
        self.press(*[Keys.TAB] * 3, Keys.ENTER)
        passed = [int(marks.split("/")[0]) for marks in column(3)]
        self.assertEqual(passed, sorted(set(passed)))
        self.press(Keys.ENTER)
        self.assertEqual(column(1)[0], "rotate.c")
        self.assertIn("merges again with the next tile", " ".join(column(4)))

    def test_differences_show_without_colour(self):
        cells = self.all("#subject0 .differs")
        self.assertEqual({cell.value_of_css_property("outline-style")
                          for cell in cells}, {"dashed"})

    def test_fits_a_phone(self):
        self.resize(360, 1600)
        self.browser.save_screenshot(str(SCREENSHOTS / "phone.png"))
        self.assertLessEqual(self.browser.execute_script(
            "return document.documentElement.scrollWidth"), 360)


unittest.main(argv=sys.argv[:1] + sys.argv[3:])
