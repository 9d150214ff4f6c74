package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads text as an event file, by default with the columns key, time and value. */
final class Trial {
  final List<String> warnings = new ArrayList<>();
  String time = "time";
  Optional<String> key = Optional.of("key");
  Optional<String> value = Optional.of("value");
  Optional<String> arrival = Optional.empty();
  String zone = "UTC";
  EpochUnit unit = EpochUnit.MS;
  Optional<String> format = Optional.empty();
  Optional<Integer> year = Optional.empty();
  Optional<DecimalMark> mark = Optional.empty();
  boolean skipping;
  long skipped;

  EventFile open(InputStream in) throws IOException {
    ReadOptions reading = new ReadOptions();
    reading.key = key;
    reading.time = time;
    reading.value = value;
    reading.arrival = arrival;
    reading.zoneName = zone;
    reading.timeUnit = unit;
    reading.timeFormat = format;
    reading.year = year;
    reading.decimalMark = mark;
    reading.skipBadRows = skipping;
    return new EventFile("f", in, reading, warnings::add);
  }

  List<FileEvent> events(InputStream in) throws IOException {
    EventFile file = open(in);
    List<FileEvent> events = new ArrayList<>();
    for (var event = file.next(); event.isPresent(); event = file.next()) {
      events.add(event.get());
    }
    skipped = file.skipped();
    return events;
  }

  List<FileEvent> events(String text) throws IOException {
    return events(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Each event as {@code key@time=value}. */
  List<String> read(byte[] bytes) throws IOException {
    return events(new ByteArrayInputStream(bytes)).stream()
        .map(
            event ->
                event.key()
                    + "@"
                    + event.time()
                    + "="
                    + event.value().stripTrailingZeros().toPlainString())
        .toList();
  }

  List<String> read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }
}
