/** Scenario files: reading them, replaying them, and checking what they expect. */
package ministream.grader.explore.replay;
