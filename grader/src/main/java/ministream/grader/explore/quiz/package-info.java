/** Multiple-choice questions about windows. The oracle works out every choice. */
package ministream.grader.explore.quiz;
