/** From what was handed in to a score: reading, compiling and grading. */
package ministream.grader.check;
