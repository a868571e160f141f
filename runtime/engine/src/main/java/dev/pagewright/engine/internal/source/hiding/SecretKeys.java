package dev.pagewright.engine.internal.source.hiding;

import dev.pagewright.annotations.internal.SecretNames;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.ToolContext;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.Date;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Drops the keys of maps that are named like secrets, and tells one call so. */
public final class SecretKeys {
  private static final int MAX_KNOWN_NAMES = 10_000;
  private static final int MAX_KNOWN_CHARS = 100;
  private static final int MAX_WARNINGS = 10;

  /** The same few keys come in row after row. */
  private static final Map<String, Boolean> KNOWN = new ConcurrentHashMap<>();

  private final NamedPaths named;
  private final @Nullable ToolContext call;
  private final Set<String> warned = new HashSet<>();

  public SecretKeys(NamedPaths named, @Nullable ToolContext call) {
    this.named = named;
    this.call = call;
  }

  /** Returns whether some value could be a secret under this key, which few keys allow. */
  public static boolean mayBeSecret(String key) {
    Boolean known = KNOWN.get(key);
    if (known == null) {
      known = SecretNames.isSecret(key) || SecretNames.isSecretNumber(key);
      if (key.length() <= MAX_KNOWN_CHARS && KNOWN.size() < MAX_KNOWN_NAMES) {
        KNOWN.put(key, known);
      }
    }
    return known;
  }

  /** Returns whether an entry is left out, after a warning if it is. */
  public boolean drops(String path, String key, @Nullable Object value) {
    if (!isSecret(key, value) || named.has(path)) {
      return false;
    }
    if (call != null && warned.size() <= MAX_WARNINGS && warned.add(path)) {
      String shown = Quoting.show(path);
      call.warn(
          warned.size() > MAX_WARNINGS
              ? "More keys that look like secrets are left out."
              : "The key "
                  + shown
                  + " is left out, as it looks like a secret. To show it, the tool's developer can name it: fields = {\"*\", "
                  + shown
                  + "}.");
    }
    return true;
  }

  private static boolean isSecret(String key, @Nullable Object value) {
    if (value instanceof Number) {
      // A database may give a whole number as a decimal.
      return value.toString().matches("-?[0-9]+") && SecretNames.isSecretNumber(key);
    }
    boolean isHarmless =
        value == null
            || value instanceof Boolean
            || value instanceof Enum
            || value instanceof TemporalAccessor
            || value instanceof TemporalAmount
            || value instanceof Date
            || (value instanceof String text
                && text.matches("\\d{4}-\\d\\d-\\d\\d(T[-+:.\\dZ]+)?"));
    return !isHarmless && SecretNames.isSecret(key);
  }
}
