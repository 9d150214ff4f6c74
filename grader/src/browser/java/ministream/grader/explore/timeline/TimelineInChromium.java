package ministream.grader.explore.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.explore.run.Typed;
import ministream.grader.fixtures.Chromium;
import ministream.grader.fixtures.Chromium.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Uses the pages as a reader would, and leaves screenshots in target/screenshots. */
class TimelineInChromium {
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  @TempDir Path folder;

  @Test
  void theKeysTheSliderTheButtonsAndAClickStepThroughTheSample() throws IOException {
    open(Screen.LAPTOP, "run", Typed.SAMPLE, Typed.SAMPLE_OPTIONS);
    assertThat(frame())
        .contains(
            "line 10", "late: window end 09:01:00 + allowed lateness 30s <= watermark 09:01:45");
    BROWSER.screenshot("sample");

    BROWSER.press(Keys.ARROW_LEFT);
    assertThat(frame()).contains("expired: window end 09:01:00", "Open panes after this step: 2");
    BROWSER.press(Keys.HOME, Keys.ARROW_UP, Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
    assertThat(frame()).startsWith("line 3:");
    visible(".next").click();
    assertThat(visible("output").getText()).isEqualTo("after line 3");
    browser().findElements(By.cssSelector(".row")).get(10).click();
    assertThat(frame()).contains("within the allowed lateness", "LATE south");
    new Actions(browser()).dragAndDropBy(visible("input"), 300, 0).perform();
    assertThat(frame()).contains("watermark end", "Open panes after this step: 0");
    BROWSER.press(Keys.ARROW_LEFT);
    assertThat(visible("output").getText())
        .as("one step, though the slider has the focus")
        .isEqualTo("after line 13");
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
        Screen.LAPTOP,
        "replay",
        Files.writeString(
            folder.resolve("s.jsonl"),
            scenario.formatted("fine", "") + scenario.formatted("<b>bad</b>", wrong)));

    assertThat(visible(".expected").getText()).contains("values [1, 2]");
    assertThat(visible(".actual").getText()).contains("<img src=x> [5, 15) = [1]");
    assertThat(visible(".actual").getRect().getY())
        .isEqualTo(visible(".expected").getRect().getY());
    assertThat(browser().findElements(By.cssSelector("img, b"))).isEmpty();
    BROWSER.screenshot("failed");

    browser().findElements(By.tagName("option")).get(1).click();
    assertThat(visible("svg .title").getText()).isEqualTo("fine");
    assertThat(frame()).startsWith("step 0:");
  }

  @ParameterizedTest
  @EnumSource
  void inALongRunTheStepAndTheAxisStayInView(Screen screen) throws IOException {
    open(
        screen,
        "run",
        longRun(),
        "--key key --time time --window 1s --slide 250ms --delay 20ms --lateness 300ms");
    assertThat(visible(".part").getText()).contains("Only a part is drawn: from ");
    assertThat(BROWSER.looksDark()).isEqualTo(screen.isDark());
    BROWSER.screenshot("long-" + screen);
    BROWSER.assertFitsTheWidth();

    for (Keys key : List.of(Keys.HOME, Keys.END)) {
      BROWSER.press(key);
      WebElement mark = browser().findElement(By.cssSelector(".current .mark, .current .stairs"));
      assertThat(BROWSER.edge(mark, "right"))
          .isBetween(edge(".picture", "left"), edge(".picture", "right"));
      assertThat(edge(".row.current", "top"))
          .isBetween(edge(".axis", "bottom") - 1, edge(".picture", "bottom"));
    }
    assertThat(edge(".axis", "top")).isGreaterThan(edge(".picture", "top") - 3);
    double covered = Math.max(edge(".axis", "bottom"), edge(".lanes", "bottom"));
    assertThat(edge(".picture", "bottom") - covered).as("room for rows").isGreaterThan(180);
  }

  @Test
  void onAPhoneTheKeyboardScrollsThePictureAndEachStepStartsAtItsReason() throws IOException {
    open(Screen.PHONE, "run", longRun(), "--key key --time time --window 1s --slide 250ms");
    double left = edge("svg", "left");
    String place = visible("output").getText();

    visible(".picture").sendKeys(Keys.ARROW_RIGHT);
    browser()
        .executeAsyncScript(
            "const [picture, before, done] = arguments;"
                + "(function check() { picture.firstElementChild.getBoundingClientRect().left < before"
                + " ? done() : requestAnimationFrame(check); })()",
            visible(".picture"),
            left);
    assertThat(visible("output").getText()).isEqualTo(place);

    assertThat(
            BROWSER.number(
                "(arguments[0].scrollTop = 99, arguments[0].scrollTop)", visible("aside")))
        .isPositive();
    visible(".next").click();
    assertThat(edge("h2", "top")).isGreaterThan(edge("aside", "top"));
  }

  @Test
  void backAndAReloadReturnToTheScenarioAndTheStep() throws IOException {
    String scenario =
        """
        {"name":"s%s","window":{"gap":5},"input":[{"key":"a","ts":0},{"key":"a","ts":9},{"key":"b","ts":3},\
        {"key":"a","ts":5},{"watermark":20}]}
        """;
    String three = scenario.formatted(1) + scenario.formatted(2) + scenario.formatted(3);
    open(Screen.LAPTOP, "replay", Files.writeString(folder.resolve("s.jsonl"), three));
    browser().findElements(By.tagName("option")).get(2).click();
    visible("input").sendKeys(Keys.END, Keys.ARROW_LEFT);
    BROWSER.screenshot("sessions");

    browser()
        .get(Files.writeString(folder.resolve("other.html"), "<p>Another page").toUri().toString());
    for (Runnable comeBack :
        List.<Runnable>of(browser().navigate()::back, browser().navigate()::refresh)) {
      comeBack.run();
      assertThat(browser().findElement(By.tagName("select")).getDomProperty("value"))
          .isEqualTo("s3");
      assertThat(visible("svg .title").getText()).isEqualTo("s3");
      assertThat(visible("input").getDomProperty("value")).isEqualTo("3");
      assertThat(visible(".row.current").getText())
          .contains("merges [0, 5) and [9, 14) into [0, 14)");
    }
  }

  @Test
  void aClickFollowsAKeyAWindowOrAPane() throws IOException {
    Path events = Files.writeString(folder.resolve("e.csv"), "k,t\na,2\nb,6\na,7\nb,12\n");
    open(Screen.LAPTOP, "run", events, "--key k --time t --window 10ms --slide 5ms");
    String clear = ".row [data-key]:not(.dimmed) .plain";

    browser().findElements(By.cssSelector(".lanes [data-span='5 14']")).get(0).click();
    assertThat(texts(clear))
        .containsExactly(
            "b at 6", "a at 7", "b at 12", "ON_TIME a [5, 15) = 1", "ON_TIME b [5, 15) = 2");
    visible(".panes tr:nth-child(2) [data-follow=key]").click();
    assertThat(texts(clear)).containsExactly("a at 7", "ON_TIME a [5, 15) = 1");
    BROWSER.screenshot("following");

    visible(".all").click();
    assertThat(texts(".dimmed")).isEmpty();
    browser().findElements(By.cssSelector(clear)).get(1).click();
    assertThat(texts(clear)).isNotEmpty().allMatch(text -> text.contains("b "));
  }

  @Test
  void longLabelsOnTheAxisOverprintNothing() throws IOException {
    Path events =
        Files.writeString(folder.resolve("e.csv"), "t\n2026-03-14 00:00\n2026-03-15 11:00\n");
    open(Screen.LAPTOP, "run", events, "--time t --window 12h");
    BROWSER.screenshot("dates");

    List<Rectangle> labels =
        browser().findElements(By.cssSelector(".axis text")).stream()
            .map(WebElement::getRect)
            .map(box -> new Rectangle(box.x, box.y, box.width, box.height))
            .toList();
    assertThat(labels)
        .hasSizeGreaterThan(6)
        .allSatisfy(label -> assertThat(labels).filteredOn(label::intersects).hasSize(1));
  }

  private Path longRun() throws IOException {
    String rows =
        IntStream.range(0, 900)
            .mapToObj(row -> "k" + row % 3 + "," + (row == 600 ? 4000 : row * 10))
            .collect(Collectors.joining("\n"));
    return Files.writeString(folder.resolve("long.csv"), "key,time\n" + rows);
  }

  private void open(Screen screen, Object... command) {
    Path page = folder.resolve("page.html");
    Typed.de(Stream.concat(Stream.of(command), Stream.of("--html", page)).toArray()).exited(0);
    BROWSER.open(screen, page);
  }

  private static ChromeDriver browser() {
    return BROWSER.driver();
  }

  private static List<String> texts(String selector) {
    return browser().findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static WebElement visible(String selector) {
    List<WebElement> found =
        browser()
            .findElements(
                By.cssSelector(".run:not([hidden]) " + selector + ":not([hidden], [hidden] *)"));
    assertThat(found).as(selector).singleElement().matches(WebElement::isDisplayed);
    return found.get(0);
  }

  private static String frame() {
    return visible("article").getText();
  }

  private static double edge(String selector, String side) {
    return BROWSER.edge(visible(selector), side);
  }
}
