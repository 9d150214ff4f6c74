package ministream.source;

/** Says that no more events with a timestamp below {@code time} are expected. */
public record Watermark(long time) implements Marker {
  /** The end of time: it closes every window. */
  public static final Watermark END = new Watermark(Long.MAX_VALUE);

  @Override
  public String toString() {
    return equals(END) ? "watermark end" : "watermark " + time;
  }
}
