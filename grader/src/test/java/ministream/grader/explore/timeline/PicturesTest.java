package ministream.grader.explore.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import ministream.grader.explore.run.Typed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
  private static final String REDRAW =
      "mvn -q -pl grader test -Dtest=PicturesTest -Dpictures.redraw";

  @Test
  void theLessonsPicturesAreWhatTheCodeDraws() throws Exception {
    for (Map.Entry<String, Picture> picture : LessonPictures.all().entrySet()) {
      assertCurrentSvg(picture.getKey(), new Drawing(picture.getValue(), false).draw());
    }
  }

  @Test
  void theLessonsPagesAreWhatTheCodeWrites() throws Exception {
    for (Map.Entry<String, Timeline> page : LessonPictures.pages().entrySet()) {
      assertCurrent(
          page.getKey(), new TimelinePage("Stage 4", "", List.of(page.getValue())).html());
    }
  }

  @Test
  void theReadmesPictureIsTheSamplesTimeline(@TempDir Path folder) throws Exception {
    Path page = folder.resolve("timeline.html");
    assertThat(Typed.de("run", Typed.SAMPLE, Typed.SAMPLE_OPTIONS, "--html", page).status())
        .isZero();

    String html = Files.readString(page);
    String svg = html.substring(html.indexOf("<svg"), html.indexOf("</svg>")) + "</svg>\n";
    assertCurrentSvg(
        "docs/pictures/timeline.svg",
        svg.replace(Typed.SAMPLE.toString(), "docs/sample/orders.csv"));
  }

  private static void assertCurrent(String path, String text) throws Exception {
    Path file = Path.of("..", path);
    if (Boolean.getBoolean("pictures.redraw")) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    }
    assertThat(file)
        .as("if the change is meant, redraw the pictures: " + REDRAW)
        .content(UTF_8)
        .isEqualTo(text);
  }

  private static void assertCurrentSvg(String path, String svg) throws Exception {
    assertCurrent(path, svg);
    assertThat(
            DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(Path.of("..", path).toFile())
                .getDocumentElement()
                .getNamespaceURI())
        .isEqualTo("http://www.w3.org/2000/svg");
  }
}
