package ministream.grader.check.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import ministream.grader.course.Stage;

/**
 * A file in a folder or a zip.
 *
 * @param path its place there, with forward slashes
 * @param size its length as the folder or zip states it, which a zip may lie about
 * @param leadsOutside whether it is a link, or has a path that climbs out. It is never opened.
 */
record SubmittedFile(String path, long size, boolean leadsOutside, Opener opener) {
  private static final Pattern JUNK_ANYWHERE = Pattern.compile("__MACOSX|\\..+");
  private static final Pattern JUNK_OUTSIDE_SOURCES = Pattern.compile("target|node_modules");

  /** Opens a file. */
  @FunctionalInterface
  interface Opener {
    InputStream open() throws IOException;
  }

  /** Whether a path is, or lies in, something that tools leave behind. */
  static boolean isJunk(String path) {
    int sources = path.indexOf(Stage.SOURCES + "/");
    return hasPart(path, JUNK_ANYWHERE)
        || hasPart(sources < 0 ? path : path.substring(0, sources), JUNK_OUTSIDE_SOURCES);
  }

  private static boolean hasPart(String path, Pattern name) {
    return Arrays.stream(path.split("/"))
        .anyMatch(part -> !part.equals("..") && name.matcher(part).matches());
  }

  boolean isZip() {
    return !leadsOutside && path.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  SubmittedFile at(String other) {
    return new SubmittedFile(other, size, leadsOutside, opener);
  }
}
