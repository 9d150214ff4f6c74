/** From a class's download to its students: which files are whose, and which attempt counts. */
package ministream.grader.teach.platform;
