package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.io.FileTree;
import ministream.tests.report.FileHistory;

/**
 * Reads {@code last-written/v1}, in which the third release kept a copy of each exercise's files.
 * Its folder {@code history} and the backups beside it are only for people to read, and stay.
 */
final class ThirdReleaseCopies {
  private static final String FOLDER = ".ministream/last-written/v1";
  private static final Pattern COPY =
      Pattern.compile("(\\d\\.\\d)(-scratch)?/(.+\\.java)(\\.set-aside)?");

  private ThirdReleaseCopies() {}

  static void moveIntoHistory(Workspace workspace) throws IOException {
    Path folder = workspace.root().resolve(FOLDER);
    List<String> paths = new ArrayList<>(FileTree.pathsIn(folder));
    // A copy that was set aside is older than the copies that were written since.
    paths.sort(
        Comparator.comparing((String path) -> !path.endsWith(".set-aside"))
            .thenComparing(path -> folder.resolve(path).toFile().lastModified()));
    for (String path : paths) {
      Path copy = folder.resolve(path);
      Matcher name = COPY.matcher(path);
      if (name.matches()) {
        var version =
            FileHistory.of(workspace.root(), name.group(3)).keep(Files.readAllBytes(copy));
        boolean otherWay =
            name.group(1).startsWith("4")
                && (name.group(2) != null) != workspace.state().fromScratch();
        if (name.group(4) != null) {
          version.note(otherWay ? LastWritten.SWITCH : LastWritten.RESET + name.group(1));
        }
        Files.delete(copy);
        Journal.deleteIfEmpty(copy.getParent());
      }
    }
  }
}
