package ministream.grader.explore.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Uses the pages as a reader would, and leaves screenshots in target/screenshots. */
class TimelineInChromium {
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  private static final String SESSIONS =
      """
      {"name":"s%s","window":{"gap":5},"input":[{"key":"a","ts":0},{"key":"a","ts":9},{"key":"b","ts":3},\
      {"key":"a","ts":5},{"watermark":20}]}
      """;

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
  void onAPhoneShiftAndAnArrowScrollThePictureAndEachStepStartsAtItsReason() throws IOException {
    open(Screen.PHONE, "run", longRun(), "--key key --time time --window 1s --slide 250ms");
    double left = edge("svg", "left");
    String place = visible("output").getText();

    visible(".picture").sendKeys(Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT));
    assertThat(edge("svg", "left")).isLessThan(left);
    assertThat(visible("output").getText()).isEqualTo(place);

    assertThat(
            BROWSER.number(
                "(arguments[0].scrollTop = 99, arguments[0].scrollTop)", visible("aside")))
        .isPositive();
    visible(".next").click();
    assertThat(edge("h2", "top")).isGreaterThan(edge("aside", "top"));
  }

  @Test
  void theListOfPanesChangesWithTheStep() throws IOException {
    String scenario =
        """
        {"name":"s","window":{"size":10},"allowedLateness":5,"input":[{"key":"a","ts":3},{"watermark":12},\
        {"key":"a","ts":4},{"key":"b","ts":13},{"watermark":15}]}
        """;
    open(Screen.LAPTOP, "replay", Files.writeString(folder.resolve("s.jsonl"), scenario));

    List<String> lists = new ArrayList<>();
    for (int step = 0; step < 5; step++) {
      lists.add(String.join("|", shown(".panes td")));
      BROWSER.press(Keys.ARROW_RIGHT);
    }

    assertThat(lists)
        .containsExactly(
            "a|[0, 10)|1|not yet due",
            "a|[0, 10)|1|due, kept until watermark 15",
            "a|[0, 10)|2|due, kept until watermark 15",
            "a|[0, 10)|2|due, kept until watermark 15|b|[10, 20)|1|not yet due",
            "b|[10, 20)|1|not yet due");
  }

  @Test
  void aPaneThatEveryRowJoinsIsCountedAtEachStep() throws IOException {
    Path events = Files.writeString(folder.resolve("e.csv"), "k,t\n" + "a,1\n".repeat(190));
    open(Screen.LAPTOP, "run", events, "--key k --time t --window 10ms");
    BROWSER.press(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT);

    assertThat(shown(".panes td")).contains("189");
  }

  @Test
  void theArrowsStillStepAfterAClickInAPictureThatScrollsSideways() {
    BROWSER.open(Screen.PHONE, lesson("windows"));
    BROWSER.press(Keys.HOME);
    WebElement row = browser().findElements(By.cssSelector(".row")).get(3);
    BROWSER.tap(new Point(30, BROWSER.middleOf(row).y));
    assertThat(browser().switchTo().activeElement()).isEqualTo(visible(".picture"));

    BROWSER.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);

    assertThat(step()).isEqualTo(4);
  }

  @Test
  void followingASessionKeepsItsMergeClearAndNLeadsThere() throws IOException {
    open(
        Screen.LAPTOP,
        "replay",
        Files.writeString(folder.resolve("s.jsonl"), SESSIONS.formatted(1)));
    visible(".panes [data-follow=span]").click();
    assertThat(visible(".following").getText()).isEqualTo("Following key a in [0, 5)");

    BROWSER.press("n");
    BROWSER.screenshot("following-a-merge");

    assertThat(step()).isEqualTo(3);
    assertThat(shown(".why .followed")).hasSize(2).first().asString().startsWith("merge: ");
    assertThat(shown(".row.current .dimmed, article .dimmed")).isEmpty();
    assertThat(texts(".row .dimmed .faint")).containsExactly("opens [9, 14)", "opens [3, 8)");
  }

  /** Forty keys fire early, and are then retracted and fired again by one watermark. */
  private void openFortyKeys(Screen screen) throws IOException {
    String events =
        IntStream.range(10, 50)
            .mapToObj("{\"key\":\"k%s\",\"ts\":1}"::formatted)
            .collect(Collectors.joining(","));
    String scenario =
        """
        {"name":"s","window":{"size":10},"allowedLateness":5,"mode":"retracting","trigger":{"count":1},\
        "input":[%s,{"watermark":3},{"watermark":10},{"watermark":12},{"watermark":15}]}
        """;
    Path file = Files.writeString(folder.resolve("s.jsonl"), scenario.formatted(events));
    open(screen, "replay", file);
  }

  private static void followTheEventInRow(int row) {
    browser().findElements(By.cssSelector(".row [data-follow=key] .plain")).get(row).click();
  }

  @Test
  void noListLeavesOutWhatIsFollowedAndNAndPVisitItsSteps() throws IOException {
    openFortyKeys(Screen.LAPTOP);
    followTheEventInRow(37);

    BROWSER.press("n");
    BROWSER.screenshot("following-one-of-many");
    assertThat(step()).isEqualTo(41);
    assertThat(shown(".why .followed")).anyMatch(text -> text.contains("result #1 of k47"));
    assertThat(shown(".actual .followed")).hasSize(2).allMatch(text -> text.contains("k47"));
    assertThat(shown(".panes .followed")).singleElement().asString().startsWith("k47");
    assertThat(shown(".row.current .firing.followed")).hasSize(2);
    assertThat(shown(".panes [data-key]")).hasSize(24);
    assertThat(shown(".more-panes")).containsExactly("(And 16 more.)");
    assertThat(browser().findElements(By.cssSelector(".current .firing:not([hidden])")))
        .map(firing -> BROWSER.edge(firing, "bottom"))
        .hasSize(6)
        .doesNotHaveDuplicates()
        .allMatch(bottom -> bottom <= edge(".row.current .strip", "bottom"));

    BROWSER.press("n");
    assertThat(step()).as("the pane expires").isEqualTo(43);
    BROWSER.press("n", "p", "p", "p");
    assertThat(step()).isEqualTo(37);
    BROWSER.press("n", Keys.ESCAPE, "n");
    assertThat(step()).isEqualTo(41);
    assertThat(shown(".actual li, .panes tr, .current .firing"))
        .noneMatch(it -> it.contains("k47"));
  }

  @ParameterizedTest
  @EnumSource(names = {"PHONE", "PHONE_ON_ITS_SIDE"})
  void onAPhoneTheReasonForARetractionComesFirst(Screen screen) throws IOException {
    openFortyKeys(screen);
    BROWSER.press(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    BROWSER.screenshot("retraction-" + screen);

    String reason = ".why[data-of=retraction] li:first-child";
    assertThat(edge(reason, "top"))
        .isBetween(edge("h2", "bottom"), edge(".why[data-of=window]", "top"));
    assertThat(edge(reason, "bottom")).isLessThan(edge("aside", "bottom"));
  }

  @Test
  void backAndAReloadReturnToTheScenarioAndTheStep() throws IOException {
    String three = SESSIONS.formatted(1) + SESSIONS.formatted(2) + SESSIONS.formatted(3);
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
    visible(".panes tr:nth-child(1 of [data-key]:not([hidden])) [data-follow=key]").click();
    assertThat(texts(clear)).containsExactly("a at 7", "ON_TIME a [5, 15) = 1");
    BROWSER.screenshot("following");

    visible(".all").click();
    assertThat(texts(".dimmed")).isEmpty();
    browser().findElements(By.cssSelector(clear)).get(1).click();
    assertThat(texts(clear)).isNotEmpty().allMatch(text -> text.contains("b "));
  }

  @Test
  void backLeadsThroughTheScenariosThatWereChosen() throws IOException {
    String three = SESSIONS.formatted(1) + SESSIONS.formatted(2) + SESSIONS.formatted(3);
    open(Screen.PHONE, "replay", Files.writeString(folder.resolve("s.jsonl"), three));
    BROWSER.press(Keys.ARROW_RIGHT);
    List<?> controls = placesOfTheControls();
    browser().findElements(By.tagName("option")).get(1).click();
    browser().findElements(By.tagName("option")).get(2).click();
    assertThat(placesOfTheControls()).isEqualTo(controls);

    browser().navigate().back();
    BROWSER.letThePageDraw();
    assertThat(visible("svg .title").getText()).isEqualTo("s2");
    browser().navigate().back();
    BROWSER.letThePageDraw();
    assertThat(visible("svg .title").getText()).isEqualTo("s1");
    assertThat(frame()).startsWith("step 1:");
  }

  @ParameterizedTest
  @EnumSource(names = {"PHONE", "PHONE_ON_ITS_SIDE"})
  void eachTapInOnePlaceIsOneStepAndNoControlMoves(Screen screen) throws IOException {
    open(screen, "run", Typed.SAMPLE, Typed.SAMPLE_OPTIONS);
    BROWSER.press(Keys.HOME);
    List<?> controls = placesOfTheControls();
    Point next = BROWSER.middleOf(visible(".next"));
    Point back = BROWSER.middleOf(visible(".back"));

    for (int step = 1; step <= 6; step++) {
      BROWSER.tap(next);
      assertThat(step()).isEqualTo(step);
      assertThat(placesOfTheControls()).isEqualTo(controls);
      if (step == 3) {
        WebElement pane =
            visible(".panes tr:nth-child(1 of [data-key]:not([hidden])) [data-follow=span]");
        browser().executeScript("arguments[0].scrollIntoView({block: 'center'})", pane);
        pane.click();
        assertThat(visible(".following").getText()).isEqualTo("Following [09:00:00, 09:01:00)");
      }
    }
    BROWSER.screenshot("taps-" + screen);
    BROWSER.tap(BROWSER.middleOf(visible(".all")));
    BROWSER.tap(back);
    BROWSER.tap(back);
    assertThat(step()).isEqualTo(4);
    assertThat(texts(".dimmed")).isEmpty();
    assertThat(placesOfTheControls()).isEqualTo(controls);
  }

  @Test
  void aTapAnywhereOnAWindowsLabelFollowsItAndDimsTheRemarksOnOthers() throws IOException {
    BROWSER.open(Screen.PHONE, lesson("windows"));
    WebElement label = visible(".lanes [data-span='0 9']");
    int x = BROWSER.middleOf(label).x;
    int opensAt = step();

    for (double y : List.of(BROWSER.edge(label, "top") + 3, BROWSER.edge(label, "bottom") - 3)) {
      BROWSER.tap(new Point(x, (int) y));
      assertThat(visible(".following").getText()).isEqualTo("Following [0, 10)");
      assertThat(texts(".row .dimmed .faint")).containsExactly("joins [10, 20)", "joins [10, 20)");
      assertThat(texts(".row .followed .faint")).contains("joins [0, 10)", "[0, 10) expires");
      BROWSER.screenshot("label");
      BROWSER.tap(new Point(x, (int) y));
      assertThat(texts(".dimmed")).isEmpty();
      assertThat(step()).isEqualTo(opensAt);
    }
  }

  @Test
  void aTapOnARowLeavesThePictureWhereItIs() {
    BROWSER.open(Screen.PHONE, lesson("windows"));
    BROWSER.press(Keys.HOME);
    WebElement row = browser().findElements(By.cssSelector(".row")).get(7);
    Point middle = BROWSER.middleOf(row);

    BROWSER.tap(new Point(30, middle.y));

    assertThat(step()).isEqualTo(7);
    assertThat(BROWSER.middleOf(row)).isEqualTo(middle);
  }

  @Test
  void aSessionFromTheListOfPanesIsFollowedWithItsKeyAlsoAfterAReload() throws IOException {
    open(
        Screen.PHONE,
        "replay",
        Files.writeString(folder.resolve("s.jsonl"), SESSIONS.formatted(1)));
    BROWSER.press(Keys.END, Keys.ARROW_LEFT);
    WebElement session = visible(".panes [data-key=a] [data-follow=span]");
    browser().executeScript("arguments[0].scrollIntoView(false)", session);
    Point place = BROWSER.middleOf(session);

    BROWSER.tap(place);
    BROWSER.screenshot("following-a-session");
    assertThat(BROWSER.middleOf(session)).isEqualTo(place);
    browser().navigate().refresh();

    assertThat(visible(".following").getText()).isEqualTo("Following key a in [0, 14)");
    assertThat(texts(".row .followed .plain")).hasSize(4).noneMatch(text -> text.contains("b"));
    assertThat(texts(".row .dimmed .faint")).containsExactly("opens [3, 8)");
  }

  @ParameterizedTest
  @EnumSource(names = {"PHONE", "LAPTOP"})
  void longLinesDoNotShrinkTheText(Screen screen) throws IOException {
    String events =
        IntStream.range(0, 60)
            .mapToObj(at -> "{\"key\":\"k%s\",\"ts\":%s}".formatted(at < 40 ? 0 : at, at / 4))
            .collect(Collectors.joining(","));
    String scenario = "{\"name\":\"s\",\"window\":{\"size\":10},\"input\":[%s,{\"watermark\":10}]}";
    open(
        screen, "replay", Files.writeString(folder.resolve("s.jsonl"), scenario.formatted(events)));
    BROWSER.press(Keys.END);
    BROWSER.screenshot("pending-" + screen);

    assertThat(visible(".row.current").getText()).contains("20 panes pending");
    assertThat(BROWSER.number("12 * arguments[0].getScreenCTM().a", visible("svg")))
        .as("the size of the text")
        .isGreaterThan(11);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows", "triggers", "sessions"})
  void aLessonsPageIsSteppedThroughByTouch(String name) throws IOException {
    BROWSER.open(Screen.PHONE, lesson(name));
    BROWSER.press(Keys.HOME);
    Point next = BROWSER.middleOf(visible(".next"));

    for (int step = 1; step <= 6; step++) {
      BROWSER.tap(next);
      assertThat(frame()).startsWith("step " + step + ":");
    }
    BROWSER.screenshot("lesson-" + name);
    BROWSER.assertFitsTheWidth();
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

  private static Path lesson(String name) {
    return Path.of("../stage-04-windows/pictures", name + ".html");
  }

  private static List<?> placesOfTheControls() {
    return (List<?>)
        browser()
            .executeScript(
                "return [...document.querySelectorAll('select, .run:not([hidden]) :is(.controls :is(button, input), .picture, aside)')]"
                    + ".map(control => JSON.stringify(control.getBoundingClientRect()))");
  }

  private static int step() {
    return Integer.parseInt(visible("input").getDomProperty("value"));
  }

  private static ChromeDriver browser() {
    return BROWSER.driver();
  }

  private static List<String> texts(String selector) {
    return browser().findElements(By.cssSelector(selector)).stream()
        .map(element -> element.getDomProperty("textContent"))
        .toList();
  }

  /** The texts of the elements that are not hidden. */
  private static List<String> shown(String selector) {
    return texts(":is(" + selector + "):not([hidden], [hidden] *)");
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
