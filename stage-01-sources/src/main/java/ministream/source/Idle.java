package ministream.source;

/** Says that an input has gone quiet: do not wait for it until its next event or watermark. */
public record Idle() implements Marker {
  @Override
  public String toString() {
    return "idle";
  }
}
