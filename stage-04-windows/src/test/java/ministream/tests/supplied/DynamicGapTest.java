package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.restartedAt;
import static ministream.tests.supplied.Jobs.snapshotAfter;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.window.SessionWindows.withDynamicGap;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import ministream.keyby.Keys;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Watermark;
import ministream.watermark.Watermarks;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.SnapshotFormat;
import ministream.window.StateMode;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowResult;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In the random streams, a value's digits are its number, its key, and two for its gap. */
class DynamicGapTest {
  private static final WindowAssigner VALUE_IS_GAP = withDynamicGap(Long::longValue);

  private static List<Element<Long>> draw(SplittableRandom random) {
    List<Element<Long>> input = new ArrayList<>();
    int disorder = random.nextInt(1, 60);
    for (long at = 0; at < 60; at++) {
      long gap = random.nextInt(1, random.nextInt(8) == 0 ? 50 : 3);
      long value = at * 1_000 + random.nextInt(3) * 100L + gap;
      input.add(
          random.nextInt(6) == 0
              ? watermark(at - disorder / 2)
              : event(value, at - random.nextInt(disorder)));
    }
    input.add(Element.marker(Watermark.END));
    return input;
  }

  private static WindowResult<Long, Long, List<Long>> job(
      List<Element<Long>> input, WindowConfiguration<Object> configuration) {
    return DataStream.from(input)
        .apply(keyBy(value -> value / 100 % 10))
        .window(withDynamicGap(value -> value % 100))
        .aggregate(Aggregators.items(), configuration);
  }

  @Test
  void eachElementCausesWhatItCausesInTheModel() {
    SplittableRandom random = new SplittableRandom(5);
    int mostParts = 0;
    for (int round = 0; round < 400; round++) {
      List<Element<Long>> input = draw(random);
      long lateness = random.nextBoolean() ? 0 : random.nextInt(40);
      SessionModel model = new SessionModel(lateness);
      for (Element<Long> element : input) {
        if (element instanceof Event<Long> it) {
          model.onEvent(
              it.value() / 100 % 10, it.value(), it.timestamp(), it.timestamp() + it.value() % 100);
        } else {
          model.onWatermark(((Watermark) ((Element.Marked<Long>) element).marker()).time());
        }
      }
      List<String> happened = new ArrayList<>();

      job(
              input,
              WindowConfiguration.builder()
                  .stateMode(StateMode.ACCUMULATING)
                  .allowedLateness(lateness)
                  .build())
          .onLateEvent((value, timestamp) -> happened.add("late " + value))
          .emissions()
          .sink(
              it ->
                  happened.add(it.type() + " " + it.key() + " " + it.window() + " " + it.result()))
          .run();

      assertThat(happened).as("round %s", round).isEqualTo(model.happened);
      mostParts = Math.max(mostParts, model.mostParts);
    }
    assertThat(mostParts).isGreaterThan(4);
  }

  /** With fixed gaps a claim touches at most two sessions, so such a store passes exercise 4.7. */
  @Test
  void soItDoesOnAStoreThatFindsOnlyTwoSessions(@TempDir Path folder) throws Exception {
    String onlyTwo =
        """
        int last = found.size() - 1;
        return last < 2 ? found : List.of(
            found.subList(0, 2),
            found.subList(last - 1, last + 1),
            List.of(found.get(0), found.get(last))).get(key.hashCode());
        """;
    String store =
        Files.readString(
            Path.of(
                System.getProperty("basedir", ""),
                "src/main/java/ministream/window/SessionStore.java"));
    assertThat(store).containsOnlyOnce("return found;");
    Path source =
        Files.writeString(
            folder.resolve("SessionStore.java"), store.replace("return found;", onlyTwo));
    String stage = Path.of(locationOf(Aggregators.class).toURI()).toString();
    String[] arguments = {"-proc:none", "-cp", stage, "-d", folder.toString(), source.toString()};
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    List<URL> urls = new ArrayList<>(List.of(folder.toUri().toURL()));
    List.of(
            DataStream.class,
            Keys.class,
            Watermarks.class,
            Aggregators.class,
            getClass(),
            Assertions.class)
        .forEach(type -> urls.add(locationOf(type)));

    try (var loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var constructor = loader.loadClass(getClass().getName()).getDeclaredConstructor();
      var test =
          constructor
              .getDeclaringClass()
              .getDeclaredMethod("eachElementCausesWhatItCausesInTheModel");
      constructor.setAccessible(true);
      test.setAccessible(true);
      test.invoke(constructor.newInstance());
    }
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Test
  void aLongClaimTakesOverItsPartsEmissionsAndTheirEarliestTimer() {
    List<Element<Long>> input =
        List.of(
            tick(0),
            event(1L, 10),
            event(2L, 20),
            event(3L, 30),
            tick(10),
            event(1L, 40),
            tick(15),
            event(50L, 0),
            tick(19),
            tick(20),
            event(4L, 5));
    var configuration =
        WindowConfiguration.builder()
            .processingTimeTrigger(10)
            .stateMode(StateMode.ACCUMULATING_AND_RETRACTING)
            .build();

    var fired =
        runWindows(underOneKey(input, VALUE_IS_GAP).aggregate(Aggregators.items(), configuration));

    assertThat(fired.emissions())
        .map(it -> it.type() + " " + it.window() + " " + it.result() + " #" + it.sequence())
        .containsExactly(
            "EARLY [10,11) [1] #1",
            "EARLY [20,22) [2] #1",
            "EARLY [30,33) [3] #1",
            "RETRACTION [10,11) [1] #1",
            "RETRACTION [20,22) [2] #1",
            "RETRACTION [30,33) [3] #1",
            "EARLY [0,50) [1, 2, 3, 1, 50] #1");
    assertThat(fired.finalResults()).isEmpty();
    assertThat(fired.retainedPanes()).isOne();
  }

  @Test
  void aRestoredJobEmitsWhatTheFirstWouldHave() {
    SplittableRandom random = new SplittableRandom(6);
    for (int round = 0; round < 100; round++) {
      List<Element<Long>> input = draw(random);
      var configuration =
          WindowConfiguration.builder()
              .countTrigger(2)
              .allowedLateness(10)
              .onLateEvent((value, timestamp) -> {})
              .stateMode(List.of(StateMode.values()).get(round % 3))
              .build();

      assertThat(
              restartedAt(
                  random.nextInt(60),
                  input,
                  SnapshotFormat.standard(),
                  part -> job(part, configuration)))
          .isEqualTo(runWindows(job(input, configuration)).emissions());
    }
  }

  @Test
  void aSnapshotOfAFixedGapIsRefused() {
    Function<WindowAssigner, WindowResult<String, Long, Long>> counts =
        windows -> underOneKey(List.<Element<Long>>of(), windows).aggregate(Aggregators.count());
    SnapshotFormat format = SnapshotFormat.standard();
    byte[] snapshot =
        snapshotAfter(
            List.of(event(5L, 1)),
            format,
            input -> underOneKey(input, SessionWindows.withGap(5)).aggregate(Aggregators.count()));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> counts.apply(VALUE_IS_GAP).restoredFrom(format, snapshot))
        .withMessageContainingAll("sessions with gap 5", "sessions with a dynamic gap");
  }

  @Test
  void badGapsAreRefusedByName() {
    Function<Element<Long>, Runnable> run =
        event -> underOneKey(List.of(event), VALUE_IS_GAP).emissions()::run;
    Aggregator<Long, Long, Long> cannotMerge = Aggregator.of(() -> 0L, Long::sum, sum -> sum);

    assertThatNullPointerException().isThrownBy(() -> withDynamicGap(null)).withMessage("gapOf");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> underOneKey(List.<Element<Long>>of(), VALUE_IS_GAP).aggregate(cannotMerge))
        .withMessageStartingWith("sessions with a dynamic gap need a MergingAggregator");
    assertThatIllegalArgumentException()
        .isThrownBy(run.apply(event(0L, 7))::run)
        .withMessage("the gap of 0 must be positive, but is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(run.apply(event(Long.MAX_VALUE, 7))::run)
        .withMessageContaining("do not fit a long");
  }
}
