/** A learner's copy of the course: making it, refreshing it, and never losing work in it. */
package ministream.grader.learn.workspace;
