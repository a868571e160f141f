package dev.pagewright.server.internal.auth;

import dev.pagewright.engine.internal.common.config.Settings;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scopes that a client should ask for, and those that a token grants. The names can differ:
 * Entra ID is asked for {@code api://billing/read}, and writes {@code read}.
 */
public final class Scopes {
  private final List<String> listed;
  private final boolean roles;

  public Scopes(Settings settings) {
    listed = settings.get(AuthOptions.OAUTH_SCOPES);
    roles = settings.get(AuthOptions.OAUTH_ROLES);
  }

  /** Returns what to ask for before the first call. */
  public Set<String> atSignIn(Set<String> ofTools) {
    return listed.isEmpty() ? ofTools : new LinkedHashSet<>(listed);
  }

  /**
   * Returns what to ask for to get these. The listed ones stay in, since a client may drop what it
   * had, and one of them may be what gives a token its audience.
   */
  public Set<String> toGet(Set<String> needed) {
    Set<String> scopes = new LinkedHashSet<>(listed);
    scopes.addAll(unlisted(needed));
    return scopes;
  }

  /** Returns those of the tools' scopes that a client could ask for, and that are not listed. */
  public Set<String> unlisted(Set<String> ofTools) {
    // A role can't be asked for, and Entra ID takes no other scope beside /.default.
    if (!listed.isEmpty() && (roles || isListed(".default"))) {
      return Set.of();
    }
    Set<String> unlisted = new TreeSet<>(ofTools);
    unlisted.removeIf(this::isListed);
    return unlisted;
  }

  private boolean isListed(String name) {
    return listed.contains(name) || qualified(name).findAny().isPresent();
  }

  private Stream<String> qualified(String name) {
    return listed.stream()
        .filter(scope -> scope.contains("/"))
        .filter(scope -> scope.substring(scope.lastIndexOf('/') + 1).equals(name));
  }

  /** Returns the scopes of a valid token. */
  Set<String> grantedBy(Map<String, Object> claims) {
    // RFC 9068 has the claim scope; Entra ID and Okta have scp.
    Set<String> granted = new HashSet<>(namesIn(claims.getOrDefault("scope", claims.get("scp"))));
    // Only Entra ID, whose tokens name their tenant in tid, shortens names.
    if (claims.containsKey("tid")) {
      granted.addAll(granted.stream().flatMap(this::qualified).toList());
    }
    if (roles && claims.get("roles") instanceof List<?> assigned) {
      granted.addAll(namesIn(assigned));
    }
    return granted;
  }

  private static List<String> namesIn(@Nullable Object claim) {
    Stream<?> names =
        claim instanceof List<?> list
            ? list.stream()
            : claim instanceof String text ? Stream.of(text.split(" ", -1)) : Stream.empty();
    return names.map(String::valueOf).filter(name -> !name.isEmpty()).toList();
  }
}
