package ministream.grader.teach.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import ministream.grader.check.submission.HandIn;
import org.junit.jupiter.api.Test;

class FolderNamesTest {
  private static List<FolderNames.Entry> of(String... paths) {
    return FolderNames.assign(Arrays.stream(paths).map(path -> HandIn.at(Path.of(path))).toList());
  }

  @Test
  void namesakesGetFoldersOfTheirOwn() {
    assertThat(of("x/a.zip", "y/A.zip", "a (2).zip", "z/a.zip"))
        .extracting(FolderNames.Entry::folder)
        .containsExactly("a", "A (3)", "a (2)", "a (4)");
  }

  @Test
  void longNamesThatBeginAlikeAreToldApart() {
    String title = "x".repeat(60);

    assertThat(of(title + "a", title + "b"))
        .extracting(FolderNames.Entry::folder)
        .containsExactly(title, title + " (2)");
  }

  @Test
  void aFolderNameIsSafeAndTheSubmissionKeepsItsOwn() {
    List<FolderNames.Entry> entries =
        of("<b>.zip", "_b_.zip", "index.html.zip", "...zip", "x".repeat(200));

    assertThat(entries)
        .extracting(FolderNames.Entry::folder)
        .containsExactly("_b_", "_b_ (2)", "index.html_", "__", "x".repeat(60));
    assertThat(entries.get(0).handIn().name()).isEqualTo("<b>");
  }
}
