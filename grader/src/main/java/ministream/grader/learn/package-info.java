/** The learner's product: workspaces, and testing the code in them. */
package ministream.grader.learn;
