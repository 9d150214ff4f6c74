package ministream.grader.explore.timeline;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ministream.grader.explore.timeline.Timeline.Frame;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;

/**
 * One page that needs no other file. Every frame is written into it, and its script only chooses
 * which to show, so no text from a user ever passes through the script.
 */
public final class TimelinePage {
  private static final int MOST_OUTPUTS = 24;
  private static final int LONGEST_TEXT = 400;

  private TimelinePage() {}

  /**
   * Writes a page with a timeline for each subject.
   *
   * @param note goes below the title
   */
  public static void write(Path file, String title, String note, List<Subject> subjects)
      throws IOException {
    String html = html(title, note, subjects);
    try {
      AtomicFile.write(file, html);
    } catch (IOException e) {
      throw new BadInput(file + " cannot be written: " + BadInput.describe(e), e);
    }
  }

  static String html(String title, String note, List<Subject> subjects) throws IOException {
    Map<String, Object> page =
        Map.of(
            "title", shown(title),
            "note", note,
            "several", subjects.size() > 1,
            "timelines", subjects.stream().map(TimelinePage::section).toList(),
            "style", Drawing.resource("page.css"),
            "script", Drawing.resource("page.js"));
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory()
        .compile(new StringReader(Drawing.resource("page.mustache")), "page")
        .execute(html, page);
    return html.toString();
  }

  private static Map<String, Object> section(Subject subject) {
    Timeline timeline = new Timeline(subject);
    boolean differs = !subject.run().agrees();
    return Map.of(
        "name", shown(subject.run().scenario().name()),
        "failed", differs,
        "part", timeline.part(),
        "svg", Drawing.of(timeline.picture()),
        "last", timeline.frames().size() - 1,
        "focus", timeline.focusRow(),
        "frames", timeline.frames().stream().map(TimelinePage::frame).toList());
  }

  private static Map<String, Object> frame(Frame frame) {
    int same = 0;
    while (same < Math.min(frame.expected().size(), frame.actual().size())
        && frame.expected().get(same).equals(frame.actual().get(same))) {
      same++;
    }
    boolean differs = !frame.expected().equals(frame.actual());
    int from =
        differs
            ? Math.max(0, same + 3 - MOST_OUTPUTS)
            : 0; // So the difference is among those listed.
    return Map.of(
        "heading", shown(frame.heading()),
        "sentences", frame.sentences().stream().map(TimelinePage::shown).toList(),
        "differs", differs,
        "expected", listed(frame.expected(), from),
        "actual", listed(frame.actual(), from),
        "paneCount", frame.paneCount(),
        "anyPanes", frame.paneCount() > 0,
        "morePanes", frame.paneCount() > frame.panes().size(),
        "panes",
            frame.panes().stream()
                .map(
                    pane ->
                        Map.of(
                            "key",
                            shown(pane.key()),
                            "window",
                            pane.window(),
                            "events",
                            pane.events(),
                            "state",
                            pane.state()))
                .toList());
  }

  private static List<String> listed(List<String> outputs, int from) {
    List<String> listed = new ArrayList<>();
    outputs.stream().skip(from).limit(MOST_OUTPUTS).map(TimelinePage::shown).forEach(listed::add);
    if (listed.size() < outputs.size()) {
      listed.add("(" + outputs.size() + " in all)");
    }
    return listed.isEmpty() ? List.of("(nothing)") : listed;
  }

  private static String shown(String text) {
    return Wording.shortened(Terminal.harmless(text), LONGEST_TEXT);
  }
}
