/** Grading many submissions: telling them apart, running them side by side, and resuming. */
package ministream.grader.teach.batch;
