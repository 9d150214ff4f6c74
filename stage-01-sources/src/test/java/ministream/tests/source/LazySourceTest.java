package ministream.tests.source;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.source.Cursor;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Receiver;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("1.1")
public class LazySourceTest {
  private static Script<List<?>> wholeRuns() {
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
    Script<List<?>> runs = wholeRuns();
    for (int at = 2; at <= OddValues.ALL.size(); at++) {
      List<Object> pair = OddValues.ALL.subList(at - 2, at);
      runs.on(pair, eventOf(pair.get(0)) + ", " + eventOf(pair.get(1)) + ", end");
    }
    runs.check(OddValues.LESSON);
  }

  private static String eventOf(Object word) {
    return word + "@" + String.valueOf(word).length();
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
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(LazySourceTest::drawn, "An item that has been sent is of no more use.");
  }

  @Test
  @Rule("exceptions")
  void anExceptionStopsTheRun() {
    Checks.exceptions(LazySourceTest::drawn);
  }

  @Test
  @Rule("random")
  void randomStreamsComeOutAsTheyWentIn() {
    Checks.results(
        swarm -> swarm.random().nextInt(3) == 0 ? drawnAsACollection(swarm) : drawn(swarm), 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    boolean eventsOnly = swarm.has();
    int runLength = swarm.has() ? swarm.random().nextInt(1, 6) : Integer.MAX_VALUE;
    return Subject.of(
            (eventsOnly ? "from(values, timestampOf)" : "from(elements)")
                + "; each row is an item and one advance"
                + (runLength == Integer.MAX_VALUE
                    ? ""
                    : ". After " + runLength + " the items end, and the plan is run again"),
            Streams.drawn(swarm).stream()
                .filter(item -> !eventsOnly || item instanceof Event)
                .toList(),
            probe -> inRuns(runLength, new Items(probe, eventsOnly)::open))
        .modelledBy(probe -> inRuns(runLength, () -> model(probe)))
        .repeatedAt(Streams.pace(swarm));
  }

  /** Items that are more than an Iterable. They know their number, and some can be taken out. */
  private static Subject<?> drawnAsACollection(Swarm swarm) {
    List<Element<Integer>> all = Streams.drawn(swarm);
    List<Element<Integer>> items =
        all.subList(0, Math.min(all.size(), swarm.oneOf(List.of(0, 1, 5, 40))));
    String kind =
        swarm.oneOf(List.of("List", "RandomAccess", "ArrayList", "LinkedList", "ArrayDeque"));
    int steps = items.size() + 2;
    return Subject.of(
            "from(items), with a collection of the kind "
                + kind
                + " that has "
                + items.size()
                + " elements.\n  It is opened and advanced to its end, twice",
            Collections.nCopies(2 * steps, "the next call"),
            probe -> inSteps(kind, items, probe))
        .expecting(
            (calls, expected) -> {
              for (int at = 0; at < calls.size(); at++) {
                int step = at % steps;
                expected.add(
                    at, step == 0 ? "is open" : step > items.size() ? "end" : items.get(step - 1));
              }
            });
  }

  private static Run<String> inSteps(String kind, List<Element<Integer>> items, Probe probe) {
    AtomicInteger step = new AtomicInteger(-1);
    class Watched extends AbstractList<Element<Integer>> {
      @Override
      public Element<Integer> get(int index) {
        if (index == step.get()) {
          probe.output("reads ahead");
        }
        return items.get(index);
      }

      @Override
      public int size() {
        return items.size();
      }
    }
    class Indexed extends Watched implements RandomAccess {}
    @SuppressWarnings("JdkObsolete") // It is both a list and a queue.
    Iterable<Element<Integer>> collection =
        switch (kind) {
          case "List" -> new Watched();
          case "RandomAccess" -> new Indexed();
          case "ArrayList" -> new ArrayList<>(items);
          case "LinkedList" -> new LinkedList<>(items);
          default -> new ArrayDeque<>(items);
        };
    DataStream<Integer> plan = DataStream.from(collection);
    Cursor[] cursor = {null};
    return new Run<>(
        plan,
        call -> {
          step.set((step.get() + 1) % (items.size() + 2));
          if (step.get() == 0) {
            cursor[0] = plan.open(probe.downstream());
            probe.output("is open");
          } else {
            cursor[0].advance();
          }
        });
  }

  private static Run<Element<Integer>> model(Probe probe) {
    Receiver<Integer> next = probe.downstream();
    return new Run<>(
        next,
        item -> {
          item.sendTo(next);
          probe.output("returns true");
        },
        () -> {
          next.onEnd();
          probe.output("returns false");
        });
  }

  /** Ends the run and starts another after every so many items. */
  private static Run<Element<Integer>> inRuns(int length, Supplier<Run<Element<Integer>>> start) {
    List<Run<Element<Integer>>> current = new ArrayList<>(List.of(start.get()));
    List<Object> root = new ArrayList<>(List.of(current.get(0).root()));
    AtomicInteger sent = new AtomicInteger();
    return new Run<>(
        root,
        item -> {
          current.get(0).step().accept(item);
          if (sent.incrementAndGet() % length == 0) {
            current.get(0).end().run();
            current.set(0, start.get());
            root.set(0, current.get(0).root());
          }
        },
        () -> current.get(0).end().run());
  }

  /** The items of a plan, each of which is there only for the advance that should send it. */
  private static final class Items {
    private final Probe probe;
    private final DataStream<Integer> plan;
    private final Queue<Element<Integer>> offered = new ArrayDeque<>();
    private long timestamp;
    private boolean ended;

    Items(Probe probe, boolean eventsOnly) {
      this.probe = probe;
      this.plan =
          eventsOnly
              ? DataStream.from(
                  probe.reading(this::hasNext, this::nextValue),
                  value -> probe.call("the timestamp function", timestamp))
              : DataStream.from(probe.reading(this::hasNext, offered::remove));
    }

    Run<Element<Integer>> open() {
      ended = false;
      Cursor cursor = plan.open(probe.downstream());
      return new Run<>(
          List.of(plan, cursor),
          item -> {
            offered.add(item);
            probe.output("returns ", cursor.advance());
          },
          () -> {
            ended = true;
            probe.output("returns ", cursor.advance());
          });
    }

    private boolean hasNext() {
      if (offered.isEmpty() && !ended) {
        probe.output("reads ahead");
      }
      return !offered.isEmpty();
    }

    private Integer nextValue() {
      Event<Integer> event = (Event<Integer>) offered.remove();
      timestamp = event.timestamp();
      return event.value();
    }
  }
}
