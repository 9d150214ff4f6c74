package ministream.grader.timeline;

import ministream.grader.scenario.Replayed;

/** A run to draw, and the words to draw it with. */
public record Subject(Replayed run, Wording wording) {}
