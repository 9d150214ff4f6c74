package ministream.grader.teach.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing is compiled here: an earlier attempt holds no files, and a later one no stage. */
class AttemptOrderTest {
  @TempDir Path folder;

  private Path earlier(String entry) throws IOException {
    return new Zip().with(entry, new Zip().bytes()).writeTo(folder.resolve("earlier.zip"));
  }

  private Path later(String entry) throws IOException {
    return new Zip()
        .with(entry, new Zip().with("notes.txt", "").bytes())
        .writeTo(folder.resolve("later.zip"));
  }

  private Ran grade(String out, Path... downloads) {
    List<Object> words = new ArrayList<>(List.of("grade", "--stages", "01"));
    words.addAll(List.of("--out", folder.resolve(out)));
    List.of(downloads).forEach(download -> words.addAll(List.of("--class", download)));
    return Ran.de(words.toArray());
  }

  private void assertLaterCounts(String out) throws IOException {
    assertThat(Files.readAllLines(folder.resolve(out + "/gradebook.csv")))
        .hasSize(2)
        .last()
        .asString()
        .contains("It holds no stage");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "al_12_99999_p.zip | al_LATE_12_100000_p-1.zip",
        "hw_al_attempt_2027-02-28-23-00-00_p.zip | hw_al_attempt_2027-03-01-01-00-00_p.zip",
        "5-44 - Al - Mar 1, 2027 930 AM/p.zip | 5-44 - Al - Mar 1, 2027 1030 PM/p.zip"
      })
  void theLatestAttemptCountsInAnyOrder(String first, String second) throws IOException {
    Path earlier = earlier(first);
    Path later = later(second);

    grade("together", later, earlier).exited(1);
    assertLaterCounts("together");
    grade("apart", earlier).exited(1);
    grade("apart", later).exited(1);
    assertThat(grade("apart", earlier).exited(0).err())
        .contains("the results have a later attempt");
    assertLaterCounts("apart");
  }

  @Test
  void aStudentWhoIsRenamedOnCanvasHasOneRow() throws IOException {
    grade("out", later("alek_12_70002_p.zip"));
    grade("out", earlier("alroy_12_70001_p.zip"));

    assertLaterCounts("out");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Al_7_assignsubmission_file/p.zip | Al_7_assignsubmission_file/p.zip",
        "5-44 - Al - 2 avril 2027 0930/p.zip | 5-44 - Al - 1 mars 2027 0930/p.zip"
      })
  void whereTheNamesDoNotTellTheLastDownloadCountsWithAWarning(String first, String second)
      throws IOException {
    assertThat(grade("out", earlier(first), later(second)).exited(1).err())
        .contains("so the last counts: Al_");
    assertLaterCounts("out");
  }
}
