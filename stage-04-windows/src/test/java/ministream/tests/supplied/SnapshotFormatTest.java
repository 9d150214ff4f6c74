package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.underOneKey;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import ministream.source.Element;
import ministream.window.Aggregator;
import ministream.window.NoKey;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;

class SnapshotFormatTest {
  private static final SnapshotFormat STANDARD = SnapshotFormat.standard();

  private record Basket(String owner, List<Basket> inside) {}

  /** A job whose accumulator and result are its last value. */
  private static WindowResult<String, Object, Object> last(List<Element<Object>> input) {
    return underOneKey(input, TumblingWindows.of(10))
        .aggregate(
            Aggregator.<Object, Object, Object>of(() -> 0L, (old, value) -> value, it -> it));
  }

  private static byte[] stored(Object value, SnapshotFormat format) {
    return Jobs.snapshotAfter(List.of(event(value, 1)), format, SnapshotFormatTest::last);
  }

  private static Object restored(byte[] bytes, SnapshotFormat format) {
    return last(List.of(watermark(10)))
        .restoredFrom(format, bytes)
        .emissions()
        .collect()
        .get(0)
        .result();
  }

  @Test
  void theStandardTypesComeBackEqualAndOfTheirOwnClass() {
    List<Object> values =
        List.of(
            true,
            false,
            (byte) -1,
            (short) -300,
            -7,
            Long.MIN_VALUE,
            -0.0,
            Double.NaN,
            1.5f,
            'é',
            "",
            "half a pair \ud83d",
            "x".repeat(70_000),
            BigInteger.TEN.pow(30),
            new BigDecimal("1.50"),
            Instant.EPOCH.plusNanos(1),
            Duration.ofDays(-2),
            LocalDate.of(2026, 2, 28),
            new UUID(1, 2),
            NoKey.ALL,
            new Window(-1, 1),
            Optional.empty(),
            Optional.of(1),
            new long[] {1, 2},
            new int[] {3},
            new double[] {0.1},
            new byte[] {-4},
            new ArrayList<>(Arrays.asList("a", null)),
            new HashSet<>(Set.of(1)),
            new LinkedHashSet<>(List.of(2, 1)),
            new TreeSet<>(Set.of(1, 2)),
            new HashMap<>(Map.of("a", List.of(1))),
            new LinkedHashMap<>(Map.of(1, 2)),
            new TreeMap<>(Map.of(1, 2, 3, 4)));

    for (Object value : values) {
      assertThat(restored(stored(value, STANDARD), STANDARD))
          .isEqualTo(value)
          .hasSameClassAs(value);
    }
    assertThat(restored(stored(null, STANDARD), STANDARD)).isNull();
    assertThat(restored(stored(new ArrayDeque<>(List.of(2, 1)), STANDARD), STANDARD))
        .isInstanceOf(ArrayDeque.class)
        .hasToString("[2, 1]");
  }

  @Test
  void unmodifiableCollectionsComeBackEqual() {
    for (Object value :
        List.of(List.of(1, 2, 3), Set.of(1), Map.of(1, 2), Collections.emptyList())) {
      assertThat(restored(stored(value, STANDARD), STANDARD)).isEqualTo(value);
    }
  }

  @Test
  void aLinkedHashMapKeepsItsKindOfOrder() {
    for (boolean accessOrder : List.of(false, true)) {
      Map<Integer, Integer> map = new LinkedHashMap<>(4, 0.75f, accessOrder);
      List.of(3, 1, 2, 3).forEach(key -> map.put(key, key));
      String before = map.toString();

      Map<?, ?> back = (Map<?, ?>) restored(stored(map, STANDARD), STANDARD);

      assertThat(List.of(map, back)).allSatisfy(each -> assertThat(each).hasToString(before));
      assertThat(back.get(1)).isEqualTo(map.get(1));
      assertThat(back).hasToString(map.toString());
    }
  }

  @Test
  void aClassThatIsTakenApartInTwoWaysIsRefused() {
    List<Long> growing = new ArrayList<>();
    SnapshotFormat format =
        STANDARD.with(
            Basket.class,
            it -> {
              growing.add(1L);
              return growing;
            },
            fields -> null);

    assertThatThrownBy(() -> stored(new Basket("a", List.of()), format))
        .hasMessageContaining("in two ways");
  }

  @Test
  void aSnapshotPastTheLimitIsRefusedBeforeItIsWritten() {
    List<String> sameAgain = Collections.nCopies(1_000, "x".repeat(1_000_000));

    assertThatThrownBy(() -> stored(new ArrayList<>(sameAgain), STANDARD))
        .hasMessageContaining("the limit is 2000000000");
  }

  @Test
  void whatWouldComeBackChangedIsRefused() {
    assertThatThrownBy(() -> stored(new TreeSet<Integer>(Comparator.reverseOrder()), STANDARD))
        .hasMessageContainingAll("cannot store a java.util.TreeSet", "with(...)");
    Map<String, Long> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    assertThatThrownBy(() -> stored(Collections.unmodifiableMap(byName), STANDARD))
        .hasMessageContaining("cannot store");
  }

  @Test
  void whatHoldsItselfIsRefused() {
    List<Object> loop = new ArrayList<>();
    loop.add(List.of(loop, loop));

    assertThatThrownBy(() -> stored(loop, STANDARD)).hasMessageContaining("holds itself");
  }

  @Test
  void sharedObjectsStaySharedAndEqualOnesApart() {
    List<Object> parts = List.of(new byte[1], new double[1], new ArrayList<>(), new HashMap<>());
    List<Object> all = new ArrayList<>(List.of(0.5, new ArrayList<>(), Optional.of(new int[0])));
    all.addAll(parts);
    all.add(parts);

    List<?> back = (List<?>) restored(stored(all, STANDARD), STANDARD);

    for (int at = 0; at < parts.size(); at++) {
      assertThat(((List<?>) back.get(7)).get(at)).isSameAs(back.get(3 + at));
    }
    assertThat(back.get(1)).isEqualTo(back.get(5)).isNotSameAs(back.get(5));
  }

  @Test
  void aUsersClassMustBeKnownOnBothSides() {
    Basket basket = new Basket("a", List.of(new Basket("b", List.of())));
    SnapshotFormat format =
        STANDARD.with(
            Basket.class,
            it -> List.of(it.owner(), it.inside()),
            fields -> new Basket(fields.next(), fields.next()));
    SnapshotFormat misread =
        STANDARD.with(
            Basket.class,
            it -> List.of(),
            fields -> new Basket("" + fields.<Long>next().intValue(), null));
    byte[] bytes = stored(basket, format);

    assertThat(restored(bytes, format)).isEqualTo(basket);
    assertThatThrownBy(() -> stored(basket, STANDARD))
        .hasMessageContainingAll("cannot store", "Basket");
    assertThatThrownBy(() -> restored(bytes, STANDARD))
        .hasMessageContainingAll("holds a", "Basket");
    assertThatThrownBy(() -> restored(bytes, misread))
        .hasMessageContainingAll("cannot make", "Basket");
  }
}
