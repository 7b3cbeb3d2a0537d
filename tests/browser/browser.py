"""Headless Chromium, for the tests of the pages."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service


def start_browser(language="en", blocks_cookies=False):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run",
             "disable-background-networking", "disable-component-update",
             "disable-sync", f"accept-lang={language}"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument("--" + flag)
    if blocks_cookies:
        options.add_experimental_option(
            "prefs", {"profile.default_content_setting_values.cookies": 2})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                            options=options)


def resize(browser, width, height):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1,
        "mobile": width < 500})


def set_theme(browser, theme):
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "features": [{"name": "prefers-color-scheme", "value": theme}]})


def press(browser, *keys):
    webdriver.ActionChains(browser).send_keys(*keys).perform()
