package ministream.grader.teach.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PushReportIT {
  @TempDir Path root;

  @Test
  void whatTheCodeSaysStaysTextInBothFiles() throws Exception {
    Project.reference()
        .write(
            "1.1",
            "LazySource",
            "throw new IllegalStateException(\"a\\n```\\r# <img src=x> ]]> | \\0 [b](c)\");")
        .writeTo(root);
    Path report = root.resolve("target/report");

    Ran.de("test", "1.1", "--dir", root, "--report", report).exited(1);

    String summary = Files.readString(report.resolve("summary.md"));
    assertThat(summary).startsWith("## 0 of 1 exercises pass").containsPattern("\\| 1.1 .*failed");
    List<String> failure = summary.split("### To look at first\n\n", -1)[1].lines().toList();
    assertThat(failure)
        .allMatch(line -> line.startsWith("    "))
        .anyMatch(line -> line.contains("<img src=x>"));
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.resolve("junit.xml").toFile())
                .getElementsByTagName("failure")
                .item(0)
                .getTextContent())
        .contains("<img src=x> ]]>");
  }

  @Test
  void watchingWritesNoReport() {
    assertThat(Ran.de("test", "--watch", "--report", root).exited(2).err()).contains("not both");
  }
}
