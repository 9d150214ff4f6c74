package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ministream.grader.io.SavedText;

/**
 * Puts the options in {@code FILE} in place of {@code @FILE}. Picocli could do that, but it would
 * also expand a submission whose name begins with @. It also cannot read a file with a byte order
 * mark.
 */
final class OptionFiles {
  static final String HELP = "%n@FILE stands for the options in FILE.";

  private static final Set<String> COMMANDS = Set.of("grade", "gradescope", "handout");
  private static final Pattern QUOTED =
      Pattern.compile("\"([^\"\\n]*+)\"|(?<![^\\s=])'([^'\\n]*+)'");
  private static final Pattern COMMENT_OR_WORD = Pattern.compile("#.*|(?:" + QUOTED + "|\\S)++");

  private OptionFiles() {}

  static String[] expanded(String... arguments) throws IOException {
    if (arguments.length == 0 || !COMMANDS.contains(arguments[0])) {
      return arguments;
    }
    List<String> words = new ArrayList<>();
    String previous = "";
    for (String argument : arguments) {
      if (!previous.matches("--out|--column") && namesOptions(argument)) {
        COMMENT_OR_WORD
            .matcher(SavedText.read(Path.of(argument.substring(1))))
            .results()
            .map(MatchResult::group)
            .filter(word -> !word.startsWith("#"))
            .forEach(word -> words.add(QUOTED.matcher(word).replaceAll("$1$2")));
      } else {
        words.add(argument);
      }
      previous = argument;
    }
    return words.toArray(String[]::new);
  }

  private static boolean namesOptions(String argument) {
    return argument.startsWith("@")
        && !Files.exists(Path.of(argument), LinkOption.NOFOLLOW_LINKS)
        && Files.isRegularFile(Path.of(argument.substring(1)));
  }
}
