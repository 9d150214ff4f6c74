package ministream.grader.explore.eventfile;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.io.JsonTree;

/** JSON Lines: an object a line. A name with dots reaches into the objects within it. */
final class JsonTable implements Table {
  private static final JsonFactory JSON =
      JsonTree.strict().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

  private final Lines lines;
  private Optional<String> held;
  private String text = "";
  private JsonNode row = MissingNode.getInstance();

  JsonTable(String firstLine, Lines lines) {
    this.lines = lines;
    this.held = Optional.of(firstLine);
  }

  @Override
  public boolean next() throws IOException, BadRow {
    text = (held.isPresent() ? held : lines.nextNotBlank()).orElse("");
    held = Optional.empty();
    row = text.isEmpty() ? row : parse();
    return !text.isEmpty();
  }

  private JsonNode parse() throws IOException, BadRow {
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadRow(BadRow.quoted(text) + " is not a JSON object");
      }
      JsonNode object = JsonTree.valueAt(parser);
      if (parser.nextToken() != null) {
        throw new BadRow("more follows the object; JSON Lines has one object a line");
      }
      return object;
    } catch (StreamConstraintsException e) {
      String why = e.getOriginalMessage().replaceAll(", from `.*`", "");
      throw lines.refusal(line(), "is over a limit: " + why);
    } catch (JsonProcessingException e) {
      String why =
          e.getOriginalMessage()
              .replaceAll("(?s) \\((start marker|for |not recog).*|: enable `.*", "");
      String place = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
      throw new BadRow("cannot be read as JSON" + place + ": " + why);
    } catch (NumberFormatException e) {
      throw new BadRow("has a number whose exponent is out of range");
    }
  }

  @Override
  public long line() {
    return lines.number();
  }

  @Override
  public Optional<CsvHeader> header() {
    return Optional.empty();
  }

  @Override
  public boolean has(String column) {
    try {
      return !find(row, column).isMissingNode();
    } catch (BadRow missing) {
      return false;
    }
  }

  @Override
  public Cell cell(String column) throws BadRow {
    JsonNode value = find(row, column);
    if (value.isContainerNode()) {
      throw new BadRow(
          value.isArray()
              ? "is a list, not a single value"
              : "is an object; add a dot and one of " + ColumnNames.listed(namesIn(value)));
    }
    return new Cell(value.isNull() ? "" : value.asText().strip(), value.isNumber());
  }

  @Override
  public List<String> content() {
    return List.of(text);
  }

  private static JsonNode find(JsonNode object, String path) throws BadRow {
    Optional<JsonNode> whole = field(object, path);
    if (whole.isPresent()) {
      return whole.get();
    }
    for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
      Optional<JsonNode> inner = field(object, path.substring(0, dot)).filter(JsonNode::isObject);
      if (inner.isPresent()) {
        return find(inner.get(), path.substring(dot + 1));
      }
    }
    throw new BadRow(
        "there is no such field; "
            + (object.isEmpty()
                ? "the object is empty"
                : "the fields are " + ColumnNames.listed(namesIn(object))));
  }

  private static Optional<JsonNode> field(JsonNode object, String name) throws BadRow {
    if (object.has(name)) {
      return Optional.of(object.get(name));
    }
    List<String> names = namesIn(object);
    List<String> found = ColumnNames.matching(names, name).stream().map(names::get).toList();
    if (found.size() > 1) {
      throw new BadRow.Ambiguous(
          "could be any of " + ColumnNames.listed(found) + "; spell it exactly");
    }
    return found.stream().findFirst().map(object::get);
  }

  private static List<String> namesIn(JsonNode object) {
    return object.propertyStream().map(Map.Entry::getKey).toList();
  }
}
