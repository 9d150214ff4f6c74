package ministream.window;

/** A value from the left or the right input of {@link Windows#coGroup}. */
public sealed interface Either<L, R> {
  /** A value from the left input. */
  record Left<L, R>(L value) implements Either<L, R> {}

  /** A value from the right input. */
  record Right<L, R>(R value) implements Either<L, R> {}
}
