package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the lessons and the manual from rotting. */
class DocsTest {
  private static final Path ROOT = Path.of("..");

  private static List<Path> files(String extension) throws IOException {
    List<Path> files = new ArrayList<>();
    try (Stream<Path> tops = Files.list(ROOT)) {
      for (Path top :
          tops.filter(
                  path -> path.getFileName().toString().matches("[A-Z]+\\.md|docs|stage-.*|grader"))
              .toList()) {
        try (Stream<Path> walk = Files.walk(top.endsWith("grader") ? top.resolve("src") : top)) {
          walk.filter(
                  file ->
                      file.toString().endsWith(extension) && !file.toString().contains("/target/"))
              .forEach(files::add);
        }
      }
    }
    return files;
  }

  @Test
  void everyJavaSampleIsQuotedFromCompiledCode() throws IOException {
    StringBuilder code = new StringBuilder();
    for (Path source : files(".java")) {
      code.append(Files.readString(source).replaceAll("\\s", ""));
    }
    int samples = 0;
    for (Path page : files(".md")) {
      Matcher sample = Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(page));
      for (; sample.find(); samples++) {
        assertThat(code.indexOf(sample.group(1).replaceAll("\\s", "")))
            .as("in %s:\n%s", page, sample.group(1))
            .isNotNegative();
      }
    }
    assertThat(samples).isGreaterThan(5);
  }

  @Test
  void everyLinkAndPictureIsThere() throws IOException {
    List<Path> targets = new ArrayList<>();
    for (Path page : files(".md")) {
      Pattern.compile("]\\((?!http|#)([^)#\\s]+)[^)\\s]*\\)")
          .matcher(Files.readString(page))
          .results()
          .forEach(link -> targets.add(page.resolveSibling(link.group(1))));
    }

    assertThat(targets).isNotEmpty().allSatisfy(target -> assertThat(target).exists());
  }
}
