package ministream.source;

/** An element that carries no value, such as a watermark. It keeps its place among the events. */
public sealed interface Marker permits Watermark, Tick, Barrier, Idle {}
