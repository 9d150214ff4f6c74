/** From a submission to its score: what is built on what, which tests run, and what they earn. */
package ministream.grader.check.grading;
