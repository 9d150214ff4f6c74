/** Finding the stages' sources in whatever was handed in. Nothing in it is changed or run. */
package ministream.grader.check.submission;
