/**
 * Tests of supplied code that no exercise needs. They run in the checkout, and reach no workspace.
 */
package ministream.tests.supplied;
