package ministream.source;

/** Divides a stream into before and after checkpoint {@code id}. Stages 1 to 4 only pass it on. */
public record Barrier(long id) implements Marker {
  @Override
  public String toString() {
    return "barrier " + id;
  }
}
