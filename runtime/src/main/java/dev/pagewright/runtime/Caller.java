package dev.pagewright.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Set;

/**
 * Who makes a call. Issuer and subject together are the identity that owns cursors and exports.
 *
 * @param issuer who vouches for the subject, such as an OAuth issuer's URL
 * @param subject the user or service, unique within the issuer
 * @param scopes the OAuth scopes granted
 */
public record Caller(String issuer, String subject, Set<String> scopes) {
  /** Copies the scopes. */
  public Caller {
    requireNonNull(issuer, "issuer");
    requireNonNull(subject, "subject");
    scopes = Set.copyOf(scopes);
  }
}
