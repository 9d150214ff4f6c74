package ministream.grader.teach.platform;

/**
 * Who handed something in, as far as the platform says. What it does not say is empty.
 *
 * @param login a user name or an e-mail address
 * @param late {@code yes} or {@code no}
 */
public record Student(Platform platform, String name, String id, String login, String late) {
  public static final Student UNKNOWN = new Student(Platform.NONE, "", "", "", "");
}
