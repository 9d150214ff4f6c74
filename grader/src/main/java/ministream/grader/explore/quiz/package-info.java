/** Questions about windows whose right and wrong answers the oracle works out. */
package ministream.grader.explore.quiz;
