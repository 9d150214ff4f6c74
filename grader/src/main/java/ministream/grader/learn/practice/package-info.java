/** The learner's loop: test, see what failed, get a hint, compare with the reference. */
package ministream.grader.learn.practice;
