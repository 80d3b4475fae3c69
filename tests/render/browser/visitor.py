"""What a reader does with a page."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

HEIGHT = 800


class Visitor:
    def __init__(self, browser, width):
        self.browser, self.run = browser, browser.execute_script
        self.resize(width)

    def resize(self, width):
        self.width = width
        size = {"width": width, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def find(self, selector, text=""):
        return next(each for each in self.all(selector) if not text or text in each.text)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """Of the elements that are shown."""
        script = "return [...document.querySelectorAll(arguments[0])]"
        script += ".filter(each => each.checkVisibility()).map(each => each.innerText.trim())"
        return self.run(script, selector)

    def centre(self, element):
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def click(self, selector, text=""):
        element = self.centre(self.find(selector, text))
        element.click()
        return element

    def focus(self, selector, text=""):
        element = self.centre(self.find(selector, text))
        self.run("arguments[0].focus()", element)
        return element

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def actions(self):
        return ActionChains(self.browser, duration=0)

    @property
    def focused(self):
        return self.browser.switch_to.active_element

    def wait_for(self, condition):
        return WebDriverWait(self.browser, 10, 0.02).until(lambda _: condition())

    def is_in_view(self, element):
        box = self.run("return arguments[0].getBoundingClientRect()", element)
        return 0 <= box["top"] < HEIGHT and box["left"] >= 0 and box["right"] <= self.width
