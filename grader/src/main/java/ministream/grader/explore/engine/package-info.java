/** Runs the reference's stages or a learner's, for {@code de replay} and {@code de run}. */
package ministream.grader.explore.engine;
