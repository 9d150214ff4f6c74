package ministream.source;

/** Says what the time is where the program runs (processing time). The engine reads no clock. */
public record Tick(long now) implements Marker {
  @Override
  public String toString() {
    return "tick " + now;
  }
}
