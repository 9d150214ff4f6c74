package ministream.grader.teach.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import ministream.grader.check.submission.HandIn;
import ministream.grader.teach.platform.StudentWork;
import org.junit.jupiter.api.Test;

class FolderNamesTest {
  private static List<FolderNames.Entry> of(String... paths) throws IOException {
    return new FolderNames()
        .assign(
            Arrays.stream(paths)
                .map(path -> StudentWork.ofUnknown(HandIn.at(Path.of(path))))
                .toList());
  }

  @Test
  void namesakesGetFoldersOfTheirOwn() throws IOException {
    assertThat(of("x/a.zip", "y/A.zip", "a (2).zip", "z/a.zip"))
        .extracting(FolderNames.Entry::folder)
        .containsExactly("a", "A (3)", "a (2)", "a (4)");
  }

  @Test
  void aNameIsCutOnlyIfNoFileSystemTakesItAndThenKeepsItsId() throws IOException {
    String end = "_1234567_assignsubmission_file_";
    String half = "\u00e9".repeat(100);

    assertThat(of(half + end)).extracting(FolderNames.Entry::folder).containsExactly(half + end);
    assertThat(of(half + "a" + half + end, half + "b" + half + end))
        .extracting(FolderNames.Entry::folder)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.endsWith(end) && name.getBytes(UTF_8).length < 255);
  }

  @Test
  void aFolderNameIsSafeAndTheSubmissionKeepsItsOwn() throws IOException {
    List<FolderNames.Entry> entries =
        of("<b>.zip", "_b_.zip", "index.html.zip", "...zip", "JPlag", "upload.csv");

    assertThat(entries)
        .extracting(FolderNames.Entry::folder)
        .containsExactly("_b_", "_b_ (2)", "index.html_", "__", "JPlag_", "upload.csv_");
    assertThat(entries.get(0).handIn().name()).isEqualTo("<b>");
  }
}
