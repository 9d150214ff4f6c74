package ministream.grader.teach.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.fixtures.Chromium;
import ministream.grader.fixtures.Chromium.Screen;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** Reads a class's results as an instructor and a student would. */
class ReportsInChromium {
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  @TempDir static Path folder;

  @BeforeAll
  static void gradeAClass() throws IOException {
    Project unsorted = Project.reference().replace("PaneStore", "panes.sort(firingOrder);", "");
    Path handIns = Files.createDirectory(folder.resolve("class"));
    unsorted.zip("work/").writeTo(handIns.resolve("unsorted.zip"));
    Project.reference()
        .write(
            "4.1",
            "TumblingWindows",
            "return List.of(Window.around(timestamp, size, offset, aNameThatIsNotThere));")
        .zip("work/")
        .writeTo(handIns.resolve("with-a-typo.zip"));
    new Zip()
        .with("notes.txt", "no code")
        .writeTo(handIns.resolve("a-long-name-without-any-code.zip"));

    Ran.de("grade", "--class", handIns, "--stages", "04", "--out", folder.resolve("results"))
        .exited(1);
  }

  @ParameterizedTest
  @EnumSource
  void theIndexLeadsToTheFailureAndBack(Screen screen) throws IOException {
    BROWSER.open(screen, folder.resolve("results/index.html"));
    BROWSER.screenshot("index-" + screen);
    BROWSER.assertFitsTheWidth();
    assertThat(BROWSER.looksDark()).isEqualTo(screen.isDark());
    assertThat(first("td.note").getRect().getWidth()).isGreaterThan(250);

    first("#mistakes summary").click();
    first("#mistakes a").click();
    BROWSER.screenshot("feedback-" + screen);
    BROWSER.assertFitsTheWidth();
    assertThat(first(".loss h2").getText()).startsWith("4.3");
    assertThat(BROWSER.edge(first(".loss h2"), "bottom")).isLessThan(BROWSER.number("innerHeight"));
    assertThat(BROWSER.edge(first(".steps"), "right")).isLessThan(BROWSER.number("innerWidth"));

    BROWSER.driver().executeScript("arguments[0].scrollIntoView(false)", first("svg"));
    BROWSER.screenshot("feedback-timeline-" + screen);
    assertThat(first("svg").getText()).contains("What should happen", "ON_TIME");
    assertThat(BROWSER.looksDark()).isEqualTo(screen.isDark());

    BROWSER.driver().navigate().back();
    assertThat(first("h1").getText()).isEqualTo("Results");
  }

  @ParameterizedTest
  @EnumSource
  void aCompileErrorsLinesDoNotWrap(Screen screen) throws IOException {
    BROWSER.open(screen, folder.resolve("results/with-a-typo/feedback.html"));
    BROWSER.screenshot("feedback-compile-error-" + screen);

    BROWSER.assertFitsTheWidth();
    assertThat(first(".loss pre").getText()).contains("^");
    assertThat(first(".loss pre").getCssValue("white-space")).isEqualTo("pre");
  }

  private static WebElement first(String selector) {
    return BROWSER.driver().findElement(By.cssSelector(selector));
  }
}
