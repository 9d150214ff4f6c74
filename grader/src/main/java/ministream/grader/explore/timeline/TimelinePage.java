package ministream.grader.explore.timeline;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;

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
    var mustache =
        new DefaultMustacheFactory("ministream/grader/explore/timeline") {
          @Override
          public void encode(String text, Writer out) {
            super.encode(Wording.shortened(Terminal.harmless(text), LONGEST_TEXT), out);
          }
        };
    var files = Map.of("css", Drawing.resource("page.css"), "js", Drawing.resource("page.js"));
    Object[] scopes = {this, files};
    return mustache.compile("page.mustache").execute(new StringWriter(), scopes).toString();
  }
}
