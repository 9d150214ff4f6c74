package ministream.grader.explore.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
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
      assertCurrent(picture.getKey(), Drawing.of(picture.getValue()));
    }
  }

  @Test
  void theReadmesPictureIsTheSamplesTimeline(@TempDir Path folder) throws Exception {
    Path page = folder.resolve("timeline.html");
    assertThat(Typed.de("run", Typed.SAMPLE, Typed.SAMPLE_OPTIONS, "--html", page).status())
        .isZero();

    String html = Files.readString(page);
    String svg = html.substring(html.indexOf("<svg"), html.indexOf("</svg>")) + "</svg>\n";
    assertCurrent(
        "docs/pictures/timeline.svg",
        svg.replace(Typed.SAMPLE.toString(), "docs/sample/orders.csv"));
  }

  private static void assertCurrent(String path, String svg) throws Exception {
    Path file = Path.of("..", path);
    if (Boolean.getBoolean("pictures.redraw")) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, svg);
    }
    assertThat(file)
        .as("if the change is meant, redraw the pictures: " + REDRAW)
        .content(UTF_8)
        .isEqualTo(svg);
    assertThat(
            DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement()
                .getNamespaceURI())
        .isEqualTo("http://www.w3.org/2000/svg");
  }
}
