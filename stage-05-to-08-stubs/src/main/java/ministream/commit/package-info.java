/** Stage 8, a two-phase-commit sink. A stub: declared, not implemented. */
package ministream.commit;
