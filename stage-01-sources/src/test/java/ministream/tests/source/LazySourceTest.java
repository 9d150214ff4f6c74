package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Faults;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Trial;
import org.junit.jupiter.api.Test;

@Exercise("1.1")
public class LazySourceTest {
  private static Script<List<String>> wholeRuns() {
    return Script.ofCalls(
        "a source for each list, run to its end; a word's length is its timestamp",
        words -> Streams.outputOf(DataStream.from(words, word -> String.valueOf(word).length())));
  }

  @Test
  @Rule("items")
  void eachItemBecomesAnEventAndThenTheInputEnds() {
    wholeRuns()
        .on(List.of("three", "one", "four"), "three@5, one@3, four@4, end")
        .check("Every item is sent once, in order, and onEnd comes last.");
  }

  @Test
  @Rule("items")
  void anItemMayBeAMarker() {
    Script.<List<Element<String>>>ofCalls(
            "a source for each list, run to its end",
            items -> Streams.outputOf(DataStream.from(items)))
        .on(List.of(event("a", 5), watermark(5), event("b", 6)), "a@5, watermark 5, b@6, end")
        .check("toElement may give an event or a marker, and either is sent.");
  }

  @Test
  @Rule("lazy")
  void aLongInputIsReadAsItIsSent() {
    Script.<Integer>ofCalls(
            "a source of 1,000 items, advanced so many times",
            advances -> {
              AtomicInteger read = new AtomicInteger();
              List<Integer> sent = new ArrayList<>();
              Cursor cursor = counting(read).open(Streams.showing(sent::add));
              IntStream.range(0, advances).forEach(step -> cursor.advance());
              // Reading one item ahead is left to itemsAreNotReadAhead.
              boolean few = read.get() <= advances + 1;
              return "sent " + sent.size() + ", read " + (few ? "about as many" : read);
            })
        .on(10, "sent 10, read about as many")
        .check("An input may have no end. Each advance goes on from the last, by one item.");
  }

  private static DataStream<Integer> counting(AtomicInteger read) {
    Iterable<Integer> items = () -> Stream.generate(read::getAndIncrement).limit(1000).iterator();
    return DataStream.from(items, number -> number);
  }

  @Test
  @Rule("steps")
  void anEmptyInputStillEnds() {
    wholeRuns().on(List.of(), "end").check("onEnd is sent even if there was no item.");
  }

  @Test
  @Rule("steps")
  void oneAdvanceSendsOneElement() {
    new Script<String>(
            "a source of the items 1 and 2",
            (calls, actual) -> {
              AtomicInteger at = new AtomicInteger();
              Cursor cursor =
                  DataStream.from(List.of(1, 2), number -> number).open(actual.recorder(at::get));
              while (at.incrementAndGet() < calls.size()) {
                actual.add(at.get(), "returns " + cursor.advance());
              }
            })
        .on("open")
        .on("advance", "1@1", "returns true")
        .on("advance", "2@2", "returns true")
        .on("advance", "end", "returns false")
        .check(
            "An advance sends one item and returns true. The one that finds none ends the input.");
  }

  @Test
  @Rule("steps")
  void itemsAreNotReadAhead() {
    AtomicInteger read = new AtomicInteger();
    Cursor cursor = counting(read).open(Streams.ignoring());

    Script.<String>ofCalls(
            "a source of 1,000 items",
            call -> {
              cursor.advance();
              return "items read: " + read;
            })
        .on("advance", "items read: 1")
        .on("advance", "items read: 2")
        .check("An item is read only when it is to be sent.");
  }

  @Test
  @Rule("steps")
  void aNullItemIsNotTheEndOfTheInput() {
    wholeRuns()
        .on(Arrays.asList("a", null, "a", "a"), "a@1, null@4, a@1, a@1, end")
        .check("An item may be null, or equal to the last. Only hasNext() knows the end.");
  }

  @Test
  @Rule("runs")
  void everyRunStartsAtTheFirstItem() {
    DataStream<Integer> plan = DataStream.from(List.of(1, 2), number -> number);

    Script.<String>ofCalls("one plan, with the items 1 and 2", run -> Streams.outputOf(plan))
        .on("first run", "1@1, 2@2, end")
        .on("second run", "1@1, 2@2, end")
        .check("A plan can be run again. A field of the source is shared by all its runs.");
  }

  @Test
  @Rule("runs")
  void twoRunsAtOnceEachKeepTheirOwnPlace() {
    DataStream<Integer> plan = DataStream.from(List.of(1, 2, 3), number -> number);

    new Script<String>(
            "two runs of one plan, with the items 1, 2 and 3",
            (calls, actual) -> {
              AtomicInteger at = new AtomicInteger();
              List<Cursor> runs =
                  List.of(
                      plan.open(actual.recorder("A: ", at::get)),
                      plan.open(actual.recorder("B: ", at::get)));
              for (; at.get() < calls.size(); at.incrementAndGet()) {
                runs.get(at.get() % 2).advance();
              }
            })
        .on("advance A", "A: 1@1")
        .on("advance B", "B: 1@1")
        .on("advance A", "A: 2@2")
        .on("advance B", "B: 2@2")
        .check("Each run has its own place. A field of the source is shared by all its runs.");
  }

  @Test
  @Rule("runs")
  void whatHasBeenSentIsNotKept() {
    Iterable<Integer> items = () -> IntStream.range(0, 20 * Leaks.ROUNDS).iterator();
    Cursor cursor = DataStream.from(items, number -> number).open(Streams.ignoring());

    Leaks.assertNoneIn(
        cursor,
        round -> IntStream.range(0, 10).forEach(step -> cursor.advance()),
        "The input was 0, 1, 2 and so on. An item that has been sent is of no more use.");
  }

  @Test
  @Rule("exceptions")
  void anExceptionFromUserCodeIsNotSwallowed() {
    Faults.assertPassedOn(
        "a source whose timestamp function throws",
        List.of("a"),
        (items, fault) ->
            Streams.outputOf(DataStream.from(items, item -> Faults.<Long>raise(fault))));
    Faults.assertPassedOn(
        "a source whose iterator throws",
        List.of("a"),
        (items, fault) -> Streams.outputOf(DataStream.from(Faults.unreadable(fault), item -> 0)));
  }

  @Test
  @Rule("exceptions")
  void anExceptionFromDownstreamIsNotSwallowed() {
    List<Element<String>> items = List.of(event("a", 1), watermark(1));

    Faults.assertPassedOnFrom("a source; the next link", items, DataStream.from(items)::open);
  }

  @Test
  @Rule("random")
  void randomStreamsComeOutAsTheyWentIn() {
    Oracle.agreesAtEveryScale(LazySourceTest::randomTrial);
  }

  public static Trial randomTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        "a lazy source, advanced once a row",
        Streams.random(random, scale),
        (input, expected) -> {
          IntStream.range(0, input.size()).forEach(at -> expected.add(at, input.get(at)));
          expected.add(input.size(), "end");
        },
        (input, actual) -> {
          AtomicInteger at = new AtomicInteger();
          Cursor cursor = DataStream.from(input).open(actual.recorder(at::get));
          while (cursor.advance() && at.get() < input.size()) {
            at.incrementAndGet();
          }
        });
  }
}
