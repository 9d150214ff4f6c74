package ministream.grader.explore.eventfile;

/** What stands between a number's whole part and its fraction. The other one groups thousands. */
public enum DecimalMark {
  POINT,
  COMMA
}
