package ministream.grader.explore.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.explore.run.Typed;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Uses the pages as a reader would, and leaves screenshots in target/screenshots. */
class TimelineInChromium {
  private static final Dimension LAPTOP = new Dimension(1440, 1000);
  private static ChromeDriver browser;

  @TempDir Path folder;

  @BeforeAll
  static void startBrowser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root otherwise.
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(names[0] + " is not on the PATH"));
  }

  @AfterEach
  void thePageMadeNoErrorAndAskedForNothing() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void theKeysTheSliderTheButtonsAndAClickStepThroughTheSample() throws IOException {
    open(LAPTOP, "run", Typed.SAMPLE, Typed.SAMPLE_OPTIONS);
    assertThat(frame()).contains("line 10", "late: 09:01:00 + 30s <= watermark 09:01:45");
    screenshot("sample");

    press(Keys.ARROW_LEFT);
    assertThat(frame()).contains("expired: 09:01:00 + 30s", "Open panes after this step: 2");
    press(Keys.HOME, Keys.ARROW_UP, Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
    assertThat(frame()).startsWith("line 3:");
    visible(".next").click();
    assertThat(visible("output").getText()).isEqualTo("4 of 20");
    browser.findElements(By.cssSelector(".row")).get(10).click();
    assertThat(frame()).contains("within the allowed lateness", "LATE south");
    new Actions(browser).dragAndDropBy(visible("input"), 300, 0).perform();
    assertThat(frame()).contains("watermark end", "Open panes after this step: 0");
    press(Keys.ARROW_LEFT);
    assertThat(visible("output").getText())
        .as("one step, though the slider has the focus")
        .isEqualTo("19 of 20");
    assertThat(visible(".row.current").getText()).contains("watermark 09:02:38");
  }

  @Test
  void aFailedScenarioComesFirstWithExpectedBesideActualAndMarkupAsText() throws IOException {
    String scenario =
        """
        {"name":"%s","window":{"size":10,"slide":5},"input":[{"key":"<img src=x>","ts":7,"value":1},{"watermark":12},\
        {"key":"b","ts":8,"value":2},{"watermark":"end"}]%s}
        """;
    String wrong = ",\"fired\":[{},{\"values\":[1,2]},{}]";
    open(
        LAPTOP,
        "replay",
        Files.writeString(
            folder.resolve("s.jsonl"),
            scenario.formatted("fine", "") + scenario.formatted("<b>bad</b>", wrong)));

    assertThat(visible(".expected").getText()).contains("<img src=x> [5, 15) = [1, 2]");
    assertThat(visible(".actual").getText()).contains("<img src=x> [5, 15) = [1]");
    assertThat(visible(".actual").getRect().getY())
        .isEqualTo(visible(".expected").getRect().getY());
    assertThat(browser.findElements(By.cssSelector("img, b"))).isEmpty();
    screenshot("failed");

    browser.findElements(By.tagName("option")).get(1).click();
    assertThat(visible("svg .title").getText()).isEqualTo("fine");
    assertThat(frame()).startsWith("# 0:");
  }

  @Test
  void inALongRunTheStepAndTheAxisStayInViewOnASmallScreenToo() throws IOException {
    String rows =
        IntStream.range(0, 900)
            .mapToObj(row -> "k" + row % 3 + "," + (row == 600 ? 999_999 : row * 10))
            .collect(Collectors.joining("\n"));
    Path events = Files.writeString(folder.resolve("long.csv"), "key,time\n" + rows);

    for (Dimension screen : List.of(LAPTOP, new Dimension(700, 1000))) {
      open(screen, "run", events, "--key key --time time --window 100ms --delay 20ms");
      assertThat(visible(".part").getText()).contains("Only a part is drawn");
      screenshot("long-" + screen.getWidth());
      press(Keys.END);
      browser.executeAsyncScript(
          "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");

      assertThat(edge(".head", "top"))
          .isBetween(edge(".picture", "top") - 3, edge(".picture", "top") + 3);
      assertThat(edge(".row.current", "top"))
          .isBetween(edge(".head", "bottom"), edge(".picture", "bottom"));
      assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo(true);
    }
  }

  private void open(Dimension screen, Object... command) {
    Path page = folder.resolve("page.html");
    Ran ran = Typed.de(Stream.concat(Stream.of(command), Stream.of("--html", page)).toArray());
    assertThat(ran.status()).as(ran.err()).isZero();
    browser.manage().window().setSize(screen);
    browser.get(page.toUri().toString());
  }

  private static WebElement visible(String selector) {
    List<WebElement> found =
        browser.findElements(
            By.cssSelector(".run:not([hidden]) " + selector + ":not([hidden], [hidden] *)"));
    assertThat(found).as(selector).singleElement().matches(WebElement::isDisplayed);
    return found.get(0);
  }

  private static String frame() {
    return visible("article").getText();
  }

  private static double edge(String selector, String side) {
    return ((Number)
            browser.executeScript(
                "return arguments[0].getBoundingClientRect()[arguments[1]]",
                visible(selector),
                side))
        .doubleValue();
  }

  private static void press(Keys... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static void screenshot(String name) throws IOException {
    Path pictures = Files.createDirectories(Path.of("target/screenshots"));
    Files.write(pictures.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }
}
