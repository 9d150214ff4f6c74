package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The random choices of one trial. A trial first draws which features it has at all, and only then
 * its input. So some inputs have no ticks and some have nothing else, which an even mix of all
 * features would never give. (Groce and others, "Swarm Testing", ISSTA 2012.)
 */
public final class Swarm {
  /** Keeps a small time within the graded range at every {@link Scale}. */
  private static final long FARTHEST = 400;

  /** A long input changes its features after so many picks. */
  private static final int PHASE = 100;

  private final SplittableRandom random;
  private final Scale scale;
  private final int length;
  private final double density;

  /** For an input of the usual length. */
  public Swarm(SplittableRandom random, Scale scale) {
    this(random, scale, random.nextInt(10) == 0 ? random.nextInt(6) : random.nextInt(10, 40));
  }

  public Swarm(SplittableRandom random, Scale scale, int length) {
    this.random = random;
    this.scale = scale;
    this.length = length;
    this.density = 0.3 * random.nextInt(1, 4);
  }

  public SplittableRandom random() {
    return random;
  }

  public Scale scale() {
    return scale;
  }

  /** How many elements the input will have. */
  public int length() {
    return length;
  }

  /** Draws whether a feature is on. Some trials have few features, and some nearly all. */
  public boolean has() {
    return random.nextDouble() < density;
  }

  /** The same for a feature without which few faults can show. */
  public boolean mostlyHas() {
    return !rarelyHas();
  }

  /** The same for a feature that would hide others if it were on often. */
  public boolean rarelyHas() {
    return random.nextInt(6) == 0;
  }

  public <T> T oneOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Draws which options are on, at least one, and how common each is. Each call picks one. */
  public <T> Supplier<T> someOf(List<T> options) {
    List<T> on = new ArrayList<>();
    int[] picks = {0};
    return () -> {
      if (picks[0]++ % PHASE == 0) {
        drawAnew(on, options);
      }
      return oneOf(on);
    };
  }

  private <T> void drawAnew(List<T> on, List<T> options) {
    on.clear();
    for (T option : options) {
      for (int copies = has() ? random.nextInt(1, 4) : 0; copies > 0; copies--) {
        on.add(option);
      }
    }
    if (on.isEmpty()) {
      on.add(oneOf(options));
    }
  }

  /** The same for ways to make something. */
  public <T> Supplier<T> mixOf(List<Supplier<T>> ways) {
    Supplier<Supplier<T>> way = someOf(ways);
    return () -> way.get().get();
  }

  /** Times at this trial's scale, which may stand still, creep, jump or fall back. */
  public LongSupplier times() {
    Supplier<Integer> step = someOf(List.of(0, 1, 2, 9, -1, -8));
    long[] time = {random.nextLong(-12, 13)};
    return () -> {
      time[0] = (time[0] + step.get()) % FARTHEST;
      return scale.time(time[0], random);
    };
  }

  /** The input. Now and then an element comes twice in a row, if that feature is on. */
  public <E> List<E> input(Supplier<E> elements) {
    boolean repeats = has();
    List<E> input = new ArrayList<>();
    for (int at = 0; at < length; at++) {
      input.add(repeats && at > 0 && random.nextInt(5) == 0 ? input.get(at - 1) : elements.get());
    }
    return input;
  }
}
