package ministream.grader.teach.platform;

import ministream.grader.check.submission.SubmittedFile;

/** A file or folder of a download, with what its name says. */
record Entry(SubmittedFile source, Platform.Parts parts) {
  String part(String group) {
    return parts.part(group);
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
