/** Pictures of a run, with event time across and arrival order down, and pages to step through. */
package ministream.grader.explore.timeline;
