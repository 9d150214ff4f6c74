/** The reference's stages or a learner's, running in a child JVM, for replay and run. */
package ministream.grader.explore.engine;
