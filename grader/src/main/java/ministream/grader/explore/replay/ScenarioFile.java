package ministream.grader.explore.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import ministream.grader.io.BadInput;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;
import ministream.grader.io.UsersJson;
import ministream.tests.scenario.Scenario;

/** The scenarios in a file: one a line as a rule, but also spread over lines or in one list. */
public final class ScenarioFile {
  private static final int MOST_MEGABYTES = 64;

  private final String name;
  private final JsonParser parser;

  /** A scenario's JSON, and the line on which it begins. */
  record Entry(int line, JsonNode json) {}

  ScenarioFile(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw new BadInput(
          name + " is over the limit of " + MOST_MEGABYTES + " MB for a scenario file");
    }
    this.name = name;
    this.parser = UsersJson.PARSERS.createParser(SavedText.decode(bytes));
  }

  /** The scenario in a line of JSON, if it holds one that makes sense. */
  public static Optional<Scenario> parse(String line) {
    try {
      return new ScenarioFile("", new ByteArrayInputStream(line.getBytes(UTF_8)))
          .next()
          .map(entry -> ScenarioParser.parse(new Field("", entry.json()), ""));
    } catch (IOException | BadInput notAScenario) {
      return Optional.empty();
    }
  }

  Optional<Entry> next() throws IOException {
    try {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_ARRAY && parser.getParsingContext().getParent().inRoot()) {
        token = parser.nextToken();
      }
      if (token == null || (token == JsonToken.END_ARRAY && parser.nextToken() == null)) {
        return Optional.empty();
      }
      return Optional.of(
          new Entry(parser.currentTokenLocation().getLineNr(), JsonTree.MAPPER.readTree(parser)));
    } catch (NumberFormatException e) {
      throw new BadInput(name + " has a number whose exponent is out of range", e);
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      throw new BadInput(
          "%s, line %s, column %s: cannot be read as JSON: %s"
              .formatted(name, place.getLineNr(), place.getColumnNr(), UsersJson.explain(e)),
          e);
    }
  }
}
