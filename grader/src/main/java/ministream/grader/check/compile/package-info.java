/** From a stage's sources to classes that may be run: javac, the public API, and the rules. */
package ministream.grader.check.compile;
