package ministream.source;

/** Marks an input as idle: it holds no watermark back until its next event or watermark. */
public record Idle() implements Marker {
  @Override
  public String toString() {
    return "idle";
  }
}
