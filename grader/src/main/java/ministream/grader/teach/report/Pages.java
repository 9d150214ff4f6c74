package ministream.grader.teach.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ministream.grader.io.Templates;

/** The HTML reports. Their templates escape all text, and load nothing from anywhere. */
final class Pages {
  private final Function<String, Optional<String>> timelines;
  private final Templates templates = new Templates(Pages.class, text -> text);

  Pages(Function<String, Optional<String>> timelines) {
    this.timelines = timelines;
  }

  String feedback(Mark mark) {
    return templates.filled("feedback.html", FeedbackPage.of(mark, timelines));
  }

  String index(List<Mark> marks) {
    return templates.filled("index.html", IndexPage.of(marks));
  }
}
