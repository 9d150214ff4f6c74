package ministream.grader.explore.timeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Templates;

/**
 * One page that needs no other file. Every frame is written into it, and its script only chooses
 * which to show, so no text from a user is ever part of the script.
 *
 * @param note goes below the title
 */
public record TimelinePage(String title, String note, List<Timeline> timelines) {
  private static final int LONGEST_TEXT = 400;

  public void write(Path file) {
    try {
      AtomicFile.write(file, html());
    } catch (IOException e) {
      throw new BadInput(file + " cannot be written: " + BadInput.describe(e), e);
    }
  }

  String html() {
    var files = Map.of("css", Drawing.resource("page.css"), "js", Drawing.resource("page.js"));
    return new Templates(getClass(), text -> Wording.shortened(text, LONGEST_TEXT))
        .filled("page.mustache", this, files);
  }
}
