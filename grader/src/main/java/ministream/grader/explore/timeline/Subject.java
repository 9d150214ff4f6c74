package ministream.grader.explore.timeline;

import ministream.grader.explore.replay.Replayed;

/** A run to draw, and the words to draw it with. */
public record Subject(Replayed run, Wording wording) {}
