package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.model.Names;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells whether a value seems to say who is calling, so that callers must not choose it. */
final class Identities {
  private static final Pattern NAME =
      Pattern.compile(
          "Tenant(I[dD]|Key|Code|Context)?|\\w*(UserDetails|UserPrincipal)|(User|Security|Auth)Context"
              + "|(Current|Login|LoggedIn|Authenticated|Session|Auth)(User|Tenant|Account)(Id)?");

  /** As the names of values, these are as likely a phone's caller or a loan's principal. */
  private static final Pattern ONLY_OF_TYPES = Pattern.compile("Caller|\\w*Principal");

  /** A controller mostly fills in such a parameter with the caller. An optional one is a search. */
  private static final Pattern ONLY_IF_REQUIRED =
      Pattern.compile("(user|owner)_?id", Pattern.CASE_INSENSITIVE);

  /** A framework fills in such a parameter, and no client can. */
  private static final Pattern ANNOTATION =
      Pattern.compile("Auth|CurrentSecurityContext|(Request|Session)Attribute|Claim");

  private Identities() {}

  static boolean isType(String simpleName) {
    return NAME.matcher(simpleName).matches() || ONLY_OF_TYPES.matcher(simpleName).matches();
  }

  /** Returns what says so of a parameter or a property, as a message has it, or null. */
  static @Nullable String signOf(String name, Annotations annotations) {
    for (AnnotationUse use : annotations.all()) {
      if (marks(use) || Annotations.on(use.type()).all().stream().anyMatch(Identities::marks)) {
        return "it has @" + use.simpleName();
      }
    }
    return NAME.matcher(Names.capitalize(name)).matches()
        ? "its name seems to say who is calling"
        : null;
  }

  /** As {@link #signOf}, for a parameter that must have a value. */
  static @Nullable String signOfRequired(String name, Annotations annotations) {
    return ONLY_IF_REQUIRED.matcher(name).matches()
        ? "the application may mean it to be who is calling"
        : signOf(name, annotations);
  }

  private static boolean marks(AnnotationUse use) {
    return isType(use.simpleName()) || ANNOTATION.matcher(use.simpleName()).matches();
  }
}
