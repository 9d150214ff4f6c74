/** The instructor's product: grading a class, its reports, handouts and the autograder. */
package ministream.grader.teach;
