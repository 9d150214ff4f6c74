package ministream.source;

/** News about the stream itself. It travels between the events and keeps its place among them. */
public sealed interface Marker permits Watermark, Tick, Barrier, Idle {}
