/** Results for people and programs: the console, the gradebook, pages, JUnit XML and Gradescope. */
package ministream.grader.teach.report;
