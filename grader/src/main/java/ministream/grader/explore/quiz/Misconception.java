package ministream.grader.explore.quiz;

import java.util.ResourceBundle;

/** A wrong belief about windows. Its words are in {@code misconceptions.properties}. */
record Misconception(String id) {
  static final ResourceBundle WORDS =
      ResourceBundle.getBundle(Misconception.class.getPackageName() + ".misconceptions");

  /** A clause that states the belief. */
  String belief() {
    return WORDS.getString(id + ".belief");
  }

  String correction() {
    return WORDS.getString(id + ".correction");
  }
}
