package ministream.grader.explore.eventfile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.io.UsersJson;

/** JSON Lines: an object a line. A field of an inner object is a column with a dot in its name. */
final class JsonTable extends Table {
  private final Lines lines;
  private final int longestWanted;

  /** The places that fit each column. They hold for as long as the rows have the same names. */
  private final Map<String, List<Integer>> places = new HashMap<>();

  private final List<Value> values = new ArrayList<>();
  private List<String> names = List.of();

  private record Value(JsonToken kind, String text) {}

  JsonTable(Lines lines, ReadOptions wanted) {
    this.lines = lines;
    this.longestWanted =
        wanted.columns(any -> true).stream().mapToInt(String::length).max().orElse(0);
  }

  @Override
  boolean next() throws IOException, BadRow {
    String text = lines.nextNotBlank().orElse("");
    line = lines.number();
    content = List.of(text);
    if (text.isEmpty()) {
      return false;
    }
    try (JsonParser parser = UsersJson.PARSERS.createParser(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadRow(BadRow.quoted(text) + " is not a JSON object");
      }
      List<String> found = new ArrayList<>();
      values.clear();
      readObject(parser, "", found);
      if (parser.nextToken() != null) {
        throw new BadRow("more follows the object; JSON Lines has one object a line");
      }
      if (!found.equals(names)) {
        names = found;
        places.clear();
      }
      return true;
    } catch (StreamConstraintsException e) {
      throw lines.refusal(line, "is over a limit: " + UsersJson.explain(e));
    } catch (JsonProcessingException e) {
      String place = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
      throw new BadRow("cannot be read as JSON" + place + ": " + UsersJson.explain(e));
    }
  }

  private void readObject(JsonParser parser, String prefix, List<String> found) throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      String path = prefix.isEmpty() ? name : prefix + name;
      JsonToken kind = parser.nextToken();
      found.add(path);
      values.add(new Value(kind, kind == JsonToken.VALUE_NULL ? "" : parser.getText()));
      if (kind == JsonToken.START_OBJECT && path.length() <= longestWanted) {
        readObject(parser, path + ".", found);
      } else {
        parser.skipChildren();
      }
    }
  }

  @Override
  boolean has(String column) {
    return !placesOf(column).isEmpty();
  }

  private List<Integer> placesOf(String column) {
    return places.computeIfAbsent(column, wanted -> ColumnNames.matching(names, wanted));
  }

  @Override
  Cell cell(String column) throws BadRow {
    List<Integer> found = placesOf(column);
    if (found.isEmpty()) {
      String fields =
          names.isEmpty() ? "the object is empty" : "the fields are " + ColumnNames.listed(names);
      throw new BadRow("there is no such field; " + fields);
    }
    if (found.size() > 1) {
      String fitting = ColumnNames.listed(found.stream().map(names::get).toList());
      throw new BadRow.Ambiguous("could be any of " + fitting + "; spell it exactly");
    }
    Value value = values.get(found.get(0));
    if (value.kind() == JsonToken.START_OBJECT) {
      String prefix = names.get(found.get(0)) + ".";
      List<String> inner = names.stream().filter(name -> name.startsWith(prefix)).toList();
      throw new BadRow("is an object; give one of " + ColumnNames.listed(inner));
    }
    if (value.kind() == JsonToken.START_ARRAY) {
      throw new BadRow("is a list, not a single value");
    }
    return new Cell(value.text().strip(), value.kind().isNumeric());
  }
}
