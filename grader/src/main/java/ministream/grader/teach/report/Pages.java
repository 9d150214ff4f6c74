package ministream.grader.teach.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ministream.grader.io.Terminal;

/** The HTML reports. Their templates escape all text, and load nothing from anywhere. */
final class Pages {
  private final Function<String, Optional<String>> timelines;
  private final MustacheFactory templates =
      new DefaultMustacheFactory("ministream/grader/teach/report") {
        @Override
        public void encode(String value, Writer page) {
          super.encode(Terminal.harmless(value), page);
        }
      };

  Pages(Function<String, Optional<String>> timelines) {
    this.timelines = timelines;
  }

  String feedback(Mark mark) {
    return render("feedback.html", FeedbackPage.of(mark, timelines));
  }

  String index(List<Mark> marks) {
    return render("index.html", IndexPage.of(marks));
  }

  private String render(String template, Record page) {
    return templates.compile(template).execute(new StringWriter(), page).toString();
  }
}
