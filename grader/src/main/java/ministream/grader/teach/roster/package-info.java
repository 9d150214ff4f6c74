/** A platform's own gradebook: finding each student's row in it, and filling in the scores. */
package ministream.grader.teach.roster;
