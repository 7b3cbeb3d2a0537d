"""Headless Chromium, for the tests of the pages."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service


def start_browser(language="en"):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run",
             "disable-background-networking", "disable-component-update",
             "disable-sync", f"accept-lang={language}"]
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument("--" + flag)
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                            options=options)


def resize(browser, width, height):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1,
        "mobile": width < 500})
