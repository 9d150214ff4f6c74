package ministream.grader.teach.platform;

import java.util.regex.Matcher;
import ministream.grader.check.submission.SubmittedFile;

/** A file or folder of a download, with what its name says. */
record Entry(SubmittedFile source, Matcher parts) {
  String part(String group) {
    return Platform.part(parts, group);
  }

  /** Whether it is a receipt, or a text or a link that was typed into the platform. */
  boolean isText() {
    return !part("text").isEmpty() || source.holdsOnly(".html");
  }

  /** The file under the name that its student gave it. */
  SubmittedFile file() {
    return part("file").isEmpty() ? source : source.at(part("file"));
  }
}
