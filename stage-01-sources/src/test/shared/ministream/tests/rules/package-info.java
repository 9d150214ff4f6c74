/** The architecture rules. Each stage's tests and the grader check this one set. */
package ministream.tests.rules;
