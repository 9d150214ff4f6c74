package ministream.grader.explore.replay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import ministream.grader.io.BadInput;
import ministream.tests.scenario.Literal;

/** A value in a scenario, with its path there, so that an error can name it. */
record Field(String path, JsonNode json) {
  boolean has(String name) {
    return json.hasNonNull(name);
  }

  Field get(String name) {
    if (!has(name)) {
      throw wrong(json.isObject() ? "needs \"" + name + "\"" : "must be an object");
    }
    return new Field(path.isEmpty() ? name : path + "." + name, json.get(name));
  }

  <T> T get(String name, Function<Field, T> convert, T otherwise) {
    return has(name) ? convert.apply(get(name)) : otherwise;
  }

  /** The names in this object that are not among those known. */
  List<String> unknown(String... known) {
    if (!json.isObject()) {
      throw wrong("must be an object");
    }
    return json.propertyStream()
        .map(Map.Entry::getKey)
        .filter(name -> !List.of(known).contains(name))
        .toList();
  }

  /** This object, if it has only known names. A misspelt name would otherwise be ignored. */
  Field only(String... known) {
    List<String> unknown = unknown(known);
    if (!unknown.isEmpty()) {
      throw wrong("has \"" + unknown.get(0) + "\", but takes only " + String.join(", ", known));
    }
    return this;
  }

  List<Field> items() {
    if (!json.isArray()) {
      throw wrong("must be a list");
    }
    return IntStream.range(0, json.size())
        .mapToObj(at -> new Field(path + "[" + at + "]", json.get(at)))
        .toList();
  }

  long whole() {
    return atLeast(Long.MIN_VALUE);
  }

  long atLeast(long least) {
    if (!json.canConvertToExactIntegral() || !json.canConvertToLong()) {
      throw wrong("must be a whole number that fits 64 bits, but is " + shown());
    }
    if (json.asLong() < least) {
      throw wrong("must be at least " + least + ", but is " + json.asLong());
    }
    return json.asLong();
  }

  boolean flag() {
    if (!json.isBoolean()) {
      throw wrong("must be true or false, but is " + shown());
    }
    return json.asBoolean();
  }

  <T> T oneOf(T[] choices, Function<T, String> spelling) {
    List<String> names = Arrays.stream(choices).map(spelling).toList();
    return Arrays.stream(choices)
        .filter(choice -> spelling.apply(choice).equalsIgnoreCase(json.asText()))
        .findFirst()
        .orElseThrow(() -> wrong("must be one of " + names + ", but is " + shown()));
  }

  Literal literal() {
    if (json.isTextual()) {
      return Literal.of(json.asText());
    }
    return json.isNumber()
        ? new Literal(Literal.Kind.NUMBER, json.asText())
        : new Literal(Literal.Kind.OTHER_JSON, json.toString());
  }

  BadInput wrong(String how) {
    return new BadInput((path.isEmpty() ? "a scenario" : path) + " " + how);
  }

  private String shown() {
    String text = json.toString();
    return text.length() > 40 ? text.substring(0, 40) + "..." : text;
  }
}
