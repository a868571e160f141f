package dev.pagewright.annotations.internal;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Tells whether a name is that of a secret, however it is spelled. The processor asks this of
 * fields, and the engine of the keys of maps.
 */
public final class SecretNames {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])(?![A-Z]s\\b)");

  /** These count inside a longer word too, as in {@code userpassword}. */
  private static final String ENDINGS =
      "pass_?w(?:or)?d[a-z]*|pass_?phrase[a-z]*|secret|token|credential|session_?(?:id|cookie)"
          + "|(?:api|access|private|signing|encryption)_?key";

  private static final String WORDS =
      "pwd|psw|pswd|ssn|cvv|cvc|[th]?otp(?:seed|code|key|hash)?|jwt|mnemonic|pass_?code"
          + "|(?:reset|activation|recovery|verification|confirmation|unlock|session|auth|master|hmac"
          + "|aes|ssh|priv|crypto|cipher|decryption|licen[cs]e|shared|app|client|mfa|remember_?me)_?key"
          + "|(?:reset|activation|recovery|verification|verify|backup|scratch|security|access|auth"
          + "|authorization|unlock|sms|mfa|two_?factor|one_?time)_?code"
          + "|(?:pass|pw|pwd)_?(?:hash|digest|salt)|(?:hashed|encrypted|db|smtp|user)_?(?:pass|pw)"
          + "|(?:mfa|two_?factor|wallet)_?seed|(?:seed|recovery)_?phrase|security_?(?:answer|stamp)"
          + "|(?:(?:credit|debit|bank|id)?card|cc)_?(?:number|num|nbr|no)"
          + "|social_?security(?:_?(?:number|num|no))?"
          + "|conn(?:ection)?_?(?:string|str|ur[il])|(?:jdbc|database|db|datasource)_?ur[il]"
          + "|auth(?:orization)?_?header";

  /** These have everyday meanings too, so they count only as what the whole name stands for. */
  private static final String LAST_WORDS =
      "(?:salt|pin)(?:_?(?:code|number|hash|value|hex|bytes|base|encrypted))?";

  private static final String SECRET = "(?:" + ENDINGS + "|(?<![a-z])(?:" + WORDS + "))";
  private static final String LAST = "(?<![a-z])" + LAST_WORDS + "$";
  private static final Pattern OF_ANY_VALUE = Pattern.compile(SECRET + "s?(?![a-z])|" + LAST);
  private static final Pattern OF_NUMBER = Pattern.compile(SECRET + "(?<!_id)$|" + LAST);

  private SecretNames() {}

  /**
   * Returns whether text, bytes, a UUID, a list or an object of this name looks like a secret. A
   * boolean, a date, an enum or a fraction never is one, so don't ask about those.
   */
  public static boolean isSecret(String name) {
    return OF_ANY_VALUE.matcher(words(name)).find();
  }

  /**
   * Returns whether a whole number of this name looks like a secret. {@code pin} and {@code
   * reset_token} do, but {@code token_count}, {@code input_tokens} and {@code session_id} are
   * figures and foreign keys.
   */
  public static boolean isSecretNumber(String name) {
    String words = words(name);
    return !words.endsWith("s") && OF_NUMBER.matcher(words).find();
  }

  /** Returns {@code x_api_key} for {@code X-APIKey2}. */
  static String words(String name) {
    return String.join("_", BETWEEN_WORDS.split(name)).toLowerCase(Locale.ROOT);
  }
}
