package ministream.tests.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import ministream.tests.report.Comparison;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;

/**
 * A run in which one call of a user's code throws. Only what follows the exception is judged, so
 * that a wrong result is not charged here too.
 *
 * @param part the code that throws, as it names itself to the {@link Probe}
 * @param call how many calls of that part come first; if it is empty, each number is tried
 * @param kind the number of the {@link #exception}
 */
record FaultTrial<E>(Subject<E> subject, List<E> input, String part, OptionalInt call, int kind)
    implements Trial {
  private static final String LESSON =
      "An exception from a user's function or from downstream stops the run at once.\n"
          + "It reaches the caller, as it is or as a cause, and nothing is sent after it.";
  private static final String STOPS = "the run stops";

  /** How many calls in each situation are made to throw. */
  private static final int TRIES = 3;

  private static final int KINDS = 10;

  /** Code is unlikely to catch one kind of exception at these elements alone. */
  private static final Set<String> RARE = Set.of("barrier", "idle", "end of time");

  private record Call(String part, int row) {}

  /** The kinds that code might catch for a reason of its own, or a subclass of each. */
  private static RuntimeException exception(int kind) {
    return switch (kind) {
      case 0 -> new IllegalStateException();
      case 1 -> new NoSuchElementException();
      case 2 -> new NullPointerException();
      case 3 -> new ArithmeticException();
      case 4 -> new NumberFormatException();
      case 5 -> new ClassCastException();
      case 6 -> new ArrayIndexOutOfBoundsException();
      case 7 -> new UnsupportedOperationException();
      case 8 -> new ConcurrentModificationException();
      default -> new UncheckedIOException(new IOException());
    };
  }

  static void search(Function<SplittableRandom, Subject<?>> subjects, int inputs) {
    Map<List<String>, Integer> seen = new HashMap<>();
    for (SplittableRandom random : Oracle.seeds(inputs)) {
      for (Trial trial : trialsOf(subjects.apply(random), seen)) {
        if (Oracle.fails(trial)) {
          throw Oracle.shrunk(trial, LESSON);
        }
      }
    }
    if (seen.isEmpty()) {
      throw new AssertionError("Your code made no call that could throw, and sent nothing.");
    }
  }

  /**
   * Most calls are like many others. So only the first call of each part at each usual kind of
   * element throws every kind of exception. Beyond that, a few calls throw in each situation, which
   * is also made of what is called just before and just after.
   */
  private static <E> List<Trial> trialsOf(Subject<E> subject, Map<List<String>, Integer> seen) {
    List<E> input = subject.input();
    List<Call> calls = callsOf(subject);
    Map<String, Integer> made = new HashMap<>();
    List<Trial> trials = new ArrayList<>();
    String element = "";
    for (int at = 0; at < calls.size(); at++) {
      Call call = calls.get(at);
      String before = partOf(calls, at - 1, call.row());
      if (before.isEmpty()) {
        element = call.row() < input.size() ? kindOf(input.get(call.row())) : "end";
      }
      OptionalInt earlier = OptionalInt.of(made.merge(call.part(), 1, Integer::sum) - 1);
      List<String> situation =
          List.of(element, before, call.part(), partOf(calls, at + 1, call.row()));
      int times = seen.merge(situation, 1, Integer::sum);
      boolean first =
          times == 1
              && !RARE.contains(element)
              && seen.putIfAbsent(List.of(element, call.part()), 1) == null;
      for (int kind = 0; kind < KINDS && times <= TRIES; kind++) {
        if (first || kind == (seen.size() + times) % KINDS) {
          trials.add(new FaultTrial<>(subject, input, call.part(), earlier, kind));
        }
      }
    }
    return trials;
  }

  /** The part of the call at this index, or "" if that is no call of this row. */
  private static String partOf(List<Call> calls, int at, int row) {
    return at >= 0 && at < calls.size() && calls.get(at).row() == row ? calls.get(at).part() : "";
  }

  /** An event, an event with null, the end of time, or else the first word, as in "tick". */
  private static String kindOf(Object element) {
    String text = String.valueOf(element);
    if (text.contains("@")) {
      return text.contains("null") ? "null" : "event";
    }
    int end = 0;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return text.endsWith("watermark end") ? "end of time" : text.substring(0, end);
  }

  /** The calls of an undisturbed run, up to any exception of the code's own. */
  private static <E> List<Call> callsOf(Subject<E> subject) {
    List<Call> calls = new ArrayList<>();
    Playthrough playthrough = new Playthrough();
    Probe probe = new Probe(part -> calls.add(new Call(part, playthrough.row())), output -> {});
    CurrentTrial.run(
        subject::setting,
        subject.input(),
        Optional::empty,
        () -> thrownBy(subject, subject.input(), probe, playthrough));
    return calls;
  }

  private static <E> Optional<RuntimeException> thrownBy(
      Subject<E> subject, List<E> input, Probe probe, Playthrough playthrough) {
    try {
      playthrough.play(subject.code().apply(probe), input, () -> {});
      return Optional.empty();
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      return Optional.of(e);
    }
  }

  @Override
  public String setting() {
    return subject.setting();
  }

  @Override
  public Comparison compare() {
    for (int earlier = call.orElse(0); ; earlier++) {
      Attempt attempt = new Attempt(this, earlier);
      Optional<Comparison> failure = attempt.failure();
      if (failure.isPresent() || call.isPresent() || !attempt.hasThrown()) {
        return failure.orElseGet(() -> Comparison.agreeing(length()));
      }
    }
  }

  @Override
  public Trial without(int from, int to) {
    return new FaultTrial<>(subject, Trial.cut(input, from, to), part, OptionalInt.empty(), kind);
  }

  /** One run, in which the call after so many others throws. */
  private static final class Attempt {
    private record Output(int row, Object what) {}

    private final FaultTrial<?> trial;
    private final RuntimeException fault;
    private final Playthrough playthrough = new Playthrough();
    private final List<Output> outputs = new ArrayList<>();
    private int callsLeft;
    private int outputsUntilThrown;

    Attempt(FaultTrial<?> trial, int earlier) {
      this.trial = trial;
      this.fault = exception(trial.kind());
      this.callsLeft = earlier;
    }

    boolean hasThrown() {
      return callsLeft < 0;
    }

    private void onCall(String part) {
      if (part.equals(trial.part()) && callsLeft-- == 0) {
        onOutput(part + " throws " + fault.getClass().getSimpleName());
        outputsUntilThrown = outputs.size();
        throw fault;
      }
    }

    private void onOutput(Object what) {
      outputs.add(new Output(playthrough.row(), outputsUntilThrown > 0 ? "then " + what : what));
    }

    Optional<Comparison> failure() {
      Optional<RuntimeException> thrown = play(trial);
      if (!hasThrown()) {
        return Optional.empty();
      }
      int row = outputs.get(outputsUntilThrown - 1).row();
      boolean passedOn = thrown.filter(this::isCausedByTheFault).isPresent();
      if (passedOn && playthrough.row() == row && outputs.size() == outputsUntilThrown) {
        return Optional.empty();
      }
      Transcript expected = transcriptOf(outputs.subList(0, outputsUntilThrown));
      Transcript actual = transcriptOf(outputs);
      expected.add(row, STOPS);
      actual.add(
          playthrough.row(),
          passedOn ? STOPS : thrown.isEmpty() ? "the run ends as usual" : "threw (see below)");
      String note =
          passedOn || thrown.isEmpty()
              ? ""
              : "your code threw another exception: " + StageFrames.explain(thrown.get());
      List<String> input = trial.input().stream().map(String::valueOf).toList();
      return Optional.of(new Comparison(input, expected.rows(), actual.rows(), note));
    }

    private <E> Optional<RuntimeException> play(FaultTrial<E> typed) {
      Probe probe = new Probe(this::onCall, this::onOutput);
      return thrownBy(typed.subject(), typed.input(), probe, playthrough);
    }

    private Transcript transcriptOf(List<Output> some) {
      Transcript transcript = new Transcript(trial.length());
      some.forEach(output -> transcript.add(output.row(), output.what()));
      return transcript;
    }

    @SuppressWarnings("ReferenceEquality") // It must be this exception, not one like it.
    private boolean isCausedByTheFault(Throwable thrown) {
      Throwable cause = thrown;
      // The limit guards against a chain of causes that runs in a circle.
      for (int depth = 0; depth < 20 && cause != null && cause != fault; depth++) {
        cause = cause.getCause();
      }
      return cause == fault;
    }
  }
}
