package ministream.grader.learn.practice;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The learner's editor.
 *
 * @param command a command for the shell, which may have options
 */
record Editor(String command) {
  private static final String VS_CODE = "code|codium|cursor";
  private static final String LINE_OPTION = "idea|idea64|kate";

  /** The editor that {@code VISUAL} or {@code EDITOR} names, or else a common one on the PATH. */
  static Optional<Editor> of(Map<String, String> environment) {
    String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
    return Stream.concat(
            Stream.of("VISUAL", "EDITOR").map(name -> environment.getOrDefault(name, "")),
            Stream.of("code", "idea", "nano", "notepad").filter(name -> isOn(path, name)))
        .filter(command -> !command.isBlank())
        .findFirst()
        .map(Editor::new);
  }

  private static boolean isOn(String path, String name) {
    return Stream.of(path.split(File.pathSeparator))
        .flatMap(folder -> Stream.of("", ".cmd", ".exe").map(end -> new File(folder, name + end)))
        .anyMatch(File::isFile);
  }

  /** Whether it opens a window of its own. Any other editor needs the terminal. */
  boolean hasWindow() {
    return is(VS_CODE + "|" + LINE_OPTION + "|subl|zed|gedit|gvim|notepad");
  }

  /** The process that opens a file at a line. The file's path is never read by a POSIX shell. */
  ProcessBuilder opening(Place place, Path root) {
    String file = root.relativize(place.file().toAbsolutePath()).toString();
    List<String> words =
        new ArrayList<>(
            File.separatorChar == '/'
                ? List.of("sh", "-c", command + " \"$@\"", "sh")
                : List.of("cmd", "/c", command));
    if (is(VS_CODE)) {
      words.addAll(List.of("--goto", file + ":" + place.line()));
    } else if (is(LINE_OPTION)) {
      words.addAll(List.of("--line", String.valueOf(place.line()), file));
    } else if (is("subl|zed|hx")) {
      words.add(file + ":" + place.line());
    } else {
      words.addAll(is("notepad") ? List.of(file) : List.of("+" + place.line(), file));
    }
    return new ProcessBuilder(words).directory(root.toFile());
  }

  /** Whether the program has one of these names. A folder of that name does not count. */
  private boolean is(String names) {
    return Pattern.compile("(^|[/\\\\\"'])(" + names + ")(-insiders|\\.\\w+)?[\"']?( +-.*)?$")
        .matcher(command.strip().toLowerCase(Locale.ROOT))
        .find();
  }
}
