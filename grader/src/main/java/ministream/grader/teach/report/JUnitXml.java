package ministream.grader.teach.report;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.io.Terminal;

/** A result as CI servers read it: a suite a stage, and a test case an exercise. */
final class JUnitXml {
  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String of(Result result) throws IOException {
    StringWriter text = new StringWriter();
    try {
      new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(result);
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    return text + "\n";
  }

  private void write(Result result) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites", "name", result.submission(), "time", result.seconds());
    for (StageResult stage : result.stages()) {
      long errors = stage.exercises().stream().filter(JUnitXml::isError).count();
      long failures =
          stage.exercises().stream().filter(exercise -> !exercise.passed()).count() - errors;
      open(
          "testsuite",
          "name",
          stage.module(),
          "tests",
          stage.exercises().size(),
          "failures",
          failures,
          "errors",
          errors);
      for (ExerciseResult exercise : stage.exercises()) {
        open(
            "testcase",
            "classname",
            stage.module(),
            "name",
            exercise.id() + " " + exercise.title());
        if (!exercise.passed()) {
          String why = exercise.failure() + stage.problem();
          open(isError(exercise) ? "error" : "failure", "message", exercise.verdict().label());
          xml.writeCharacters(legal(why.isEmpty() ? String.join("\n", result.notes()) : why));
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.close();
  }

  private static boolean isError(ExerciseResult exercise) {
    return Set.of(Verdict.TIMEOUT, Verdict.CRASHED, Verdict.NOT_RUN).contains(exercise.verdict());
  }

  private void open(String element, Object... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i].toString(), legal(attributes[i + 1].toString()));
    }
  }

  /** XML has no way to write some characters at all. */
  private static String legal(String text) {
    return Terminal.harmless(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "?");
  }
}
