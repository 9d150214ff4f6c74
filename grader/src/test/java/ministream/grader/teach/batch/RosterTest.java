package ministream.grader.teach.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import ministream.grader.check.submission.HandIn;
import org.junit.jupiter.api.Test;

class RosterTest {
  private static List<Roster.Entry> of(String... paths) {
    return Roster.of(Arrays.stream(paths).map(path -> HandIn.at(Path.of(path))).toList());
  }

  @Test
  void namesakesGetFoldersOfTheirOwn() {
    assertThat(of("x/a.zip", "y/A.zip", "a (2).zip", "z/a.zip"))
        .extracting(Roster.Entry::folder)
        .containsExactly("a", "A (3)", "a (2)", "a (4)");
  }

  @Test
  void longNamesThatBeginAlikeAreToldApart() {
    String title = "x".repeat(60);

    assertThat(of(title + "a", title + "b"))
        .extracting(Roster.Entry::folder)
        .containsExactly(title, title + " (2)");
  }

  @Test
  void aFolderNameIsSafeAndTheSubmissionKeepsItsOwn() {
    List<Roster.Entry> roster =
        of("<b>.zip", "_b_.zip", "index.html.zip", "...zip", "x".repeat(200));

    assertThat(roster)
        .extracting(Roster.Entry::folder)
        .containsExactly("_b_", "_b_ (2)", "index.html_", "__", "x".repeat(60));
    assertThat(roster.get(0).handIn().name()).isEqualTo("<b>");
  }
}
