package ministream.grader.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Changes a course's file as an IDE or a tidy learner does: it moves methods, adds comments, and
 * lays the code out anew. It goes by the formatter's indentation, and shares no code with {@link
 * Member}.
 */
final class Rearranging {
  /** The start of each comment that is added. */
  static final String NOTE = "note {";

  /** A method or an inner class, with the comments and annotations above it. */
  private static final Pattern BLOCK =
      Pattern.compile("(?m)^\\n(?:  [/@ ].*\\n)*  \\w.*\\n(?:(?:   .*)?\\n)*?  }\\n");

  private Rearranging() {}

  static String of(String source, Random random) {
    List<Fences.Fence> members = Fences.in(source).stream().filter(Fences.Fence::members).toList();
    List<String> blocks = new ArrayList<>();
    String rest =
        BLOCK
            .matcher(source)
            .replaceAll(
                block -> {
                  if (members.stream()
                      .anyMatch(it -> it.from() - 1 <= block.end() && block.start() <= it.to())) {
                    return "$0";
                  }
                  String note = NOTE + blocks.size() + ";";
                  blocks.add(
                      (random.nextBoolean() ? "\n  // " + note : "\n  /* " + note + " */")
                          + block.group());
                  return "";
                });
    Collections.shuffle(blocks, random);
    String moved = rest.substring(0, rest.lastIndexOf('}')) + String.join("", blocks) + "}\n";
    String indent = random.nextBoolean() ? "\t" : "    ";
    boolean bracesBelow = random.nextBoolean();
    return moved
        .lines()
        .map(
            line ->
                indent.repeat((line.length() - line.stripLeading().length()) / 2) + line.strip())
        .map(line -> bracesBelow ? line.replaceFirst("^(\\s*)(.*\\)) \\{$", "$1$2\n$1{") : line)
        .collect(Collectors.joining("\n", "", "\n"));
  }
}
