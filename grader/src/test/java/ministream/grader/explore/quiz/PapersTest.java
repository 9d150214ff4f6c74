package ministream.grader.explore.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import ministream.grader.fixtures.Ran;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PapersTest {
  @TempDir Path folder;

  private Path written(String format, String name) {
    Path file = folder.resolve(name);
    Ran.de("quiz", "--seed=7", "--variants=4", "--with=sessions", "--format", format, "--out", file)
        .exited(0);
    return file;
  }

  private List<JsonNode> questions() throws IOException {
    List<JsonNode> questions = new ArrayList<>();
    for (String line : Files.readAllLines(written("jsonl", "quiz.jsonl"))) {
      questions.add(new ObjectMapper().readTree(line));
    }
    return questions;
  }

  private List<String> rightTexts() throws IOException {
    return questions().stream()
        .flatMap(question -> question.findParents("right").stream())
        .filter(choice -> choice.get("right").asBoolean())
        .map(choice -> choice.get("text").asText())
        .toList();
  }

  private static Document wellFormed(Path file) throws Exception {
    try (InputStream in = Files.newInputStream(file)) {
      DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in);
    }
    return Jsoup.parse(Files.readString(file), Parser.xmlParser());
  }

  @Test
  void oneSeedGivesTheSameLinesAndEachHasAScenarioWithItsResults() throws IOException {
    assertThat(written("jsonl", "one")).hasSameBinaryContentAs(written("jsonl", "two"));
    assertThat(questions())
        .hasSize(20)
        .allSatisfy(
            question -> {
              assertThat(question.get("format").asInt()).isOne();
              assertThat(question.get("scenario").fieldNames())
                  .toIterable()
                  .contains("window", "input", "fired", "late");
              assertThat(question.findValues("misconception")).hasSize(3);
              assertThat(question.findValues("secondMisconception")).hasSize(1);
            });
  }

  @Test
  void thePapersHoldNoAnswerAndTheKeyFitsThem() throws IOException {
    Document papers = Jsoup.parse(written("html", "quiz.html"));
    Document key = Jsoup.parse(folder.resolve("quiz-key.html"));

    List<String> chosen = new ArrayList<>();
    for (int paper = 0; paper < 4; paper++) {
      String letters = key.select(".letters").get(paper).text().replaceAll(".*:|[^a-d]", "");
      List<Element> lists = papers.select(".paper").get(paper).select(".choices");
      for (int at = 0; at < lists.size(); at++) {
        chosen.add(lists.get(at).child(letters.charAt(at) - 'a').text());
      }
    }
    assertThat(chosen).isEqualTo(rightTexts());
    assertThat(papers.html()).doesNotContain("Right", "Your answer", "seed");
  }

  @Test
  void eachPaperExplainsItsWordsAndHasACodeThatOnlyItsOwnKeyHas() throws IOException {
    Document papers = Jsoup.parse(written("html", "quiz.html"));
    Ran.de("quiz", "--seed=8", "--variants=4", "--format=html", "--out", folder.resolve("b.html"))
        .exited(0);

    List<String> codes = Jsoup.parse(folder.resolve("quiz-key.html")).select(".code").eachText();
    assertThat(codes)
        .hasSize(4)
        .doesNotHaveDuplicates()
        .doesNotContainAnyElementsOf(
            Jsoup.parse(folder.resolve("b-key.html")).select(".code").eachText());
    for (int at = 0; at < 4; at++) {
      Element paper = papers.select(".paper").get(at);
      assertThat(paper.select("h1").text()).endsWith("code " + codes.get(at));
      assertThat(paper.select(".words b").eachText()).contains("pane", "session", "trigger");
    }
  }

  @Test
  void moodlesBankHasACategoryForEachPlaceAndFeedbackForEachWrongChoice() throws Exception {
    Document bank = wellFormed(written("moodle", "quiz.xml"));

    assertThat(bank.select("question[type=category]")).hasSize(5);
    assertThat(bank.select("answer[fraction=100] > text").eachText())
        .containsExactlyInAnyOrderElementsOf(rightTexts());
    assertThat(bank.select("answer[fraction=0] feedback").eachText())
        .hasSize(60)
        .allMatch(text -> text.startsWith("Your answer would be right if"));
    assertThat(bank.select("questiontext text").eachText())
        .allMatch(html -> html.startsWith("<p>Job: ") && html.contains("<b>watermark</b>: "));
  }

  @Test
  void twoMoodleBanksShareNoCategory() throws Exception {
    List<String> categories = new ArrayList<>();
    for (List<String> options :
        List.of(
            List.of("--seed=1", "--variants=1"),
            List.of("--seed=2", "--variants=1"),
            List.of("--seed=1", "--variants=2"))) {
      Path file = folder.resolve("bank.xml");
      Ran.de("quiz", "--format=moodle", options.get(0), options.get(1), "--out", file).exited(0);
      categories.addAll(wellFormed(file).select("category").eachText());
    }
    assertThat(categories).hasSize(15).doesNotHaveDuplicates();
  }

  @Test
  void theQtiPackageScoresTheRightChoiceAndLinksEachChoiceToItsFeedback() throws Exception {
    List<String> scored = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(written("qti", "quiz.zip"))) {
      String name =
          wellFormed(zip.getPath("imsmanifest.xml"))
              .select("resource[type=imsqti_xmlv1p2] file")
              .attr("href");
      for (Element item : wellFormed(zip.getPath(name)).select("item")) {
        String letter = item.select("respcondition:has(setvar) varequal").text();
        scored.add(item.select("response_label[ident=" + letter + "]").text());
        assertThat(item.select("displayfeedback").eachAttr("linkrefid"))
            .hasSize(4)
            .isEqualTo(item.select("itemfeedback").eachAttr("ident"));
      }
    }
    assertThat(scored).containsExactlyInAnyOrderElementsOf(rightTexts());
  }

  @ParameterizedTest
  @CsvSource({
    "--questions=0,from 1 to the limit",
    "--questions=2000000000 --variants=2000000000,limit of 3000",
    "--variants=2,--format and --out",
    "--format=html,--format and --out",
    "--with=trigers,no track"
  })
  void aBadOptionIsRefused(String options, String message) {
    assertThat(Ran.de((Object[]) ("quiz " + options).split(" ", -1)).exited(2).err())
        .contains(message);
  }
}
