/** The course that {@code de} carries: its manifests, its fenced sources and its built tests. */
package ministream.grader.course;
